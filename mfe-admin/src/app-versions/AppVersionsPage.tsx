import { appPlatforms, type AppVersion, appVersionsApi } from '@precinct/shared-api/admin';
import {
  ChoiceInput,
  DateInput,
  DialogButton,
  FieldRow,
  fieldsOf,
  type ListColumn,
  Page,
  ResourceList,
} from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';
import { VersionCheckDialog } from './VersionCheckDialog';

const Field = fieldsOf(appVersionsApi.create);

const columns: ListColumn<AppVersion>[] = [
  { key: 'app_version', width: 110 },
  { key: 'platform', width: 110 },
  { key: 'released_on', width: 120 },
  { key: 'is_mandatory', width: 190 },
  { key: 'notes', width: 220, grow: true },
  { key: 'download_url', width: 200, grow: true },
];

function VersionFields({ isSaved }: { isSaved: boolean }): ReactElement {
  return (
    <>
      <FieldRow>
        <Field name="platform" label="Platform" required>
          <ChoiceInput choices={appPlatforms} disabled={isSaved} />
        </Field>
        <Field name="app_version" label="Version" required hint="Such as 2.4.0." />
        <Field name="released_on" label="Released" required>
          <DateInput />
        </Field>
      </FieldRow>
      <Field name="download_url" label="Download from" hint="Its address in the app store." />
      <Field name="notes" label="What is new">
        <Input.TextArea rows={3} />
      </Field>
      <Field name="is_mandatory" label="Older versions must update" checkbox />
    </>
  );
}

export default function AppVersionsPage(): ReactElement {
  return (
    <Page
      title="App versions"
      subtitle="A mobile app asks the portal whether a newer version is out, and whether it must update."
      actions={
        <DialogButton label="Check a version">
          {(close) => <VersionCheckDialog onClose={close} />}
        </DialogButton>
      }
    >
      <ResourceList
        name="app-version"
        resource={appVersionsApi}
        columns={columns}
        dialogWidth={620}
        fields={(row) => <VersionFields isSaved={row !== undefined} />}
        empty="Add each version as it is released."
      />
    </Page>
  );
}

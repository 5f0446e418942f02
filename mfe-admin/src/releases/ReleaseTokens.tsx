import { type AppToken, appTokensApi } from '@precinct/shared-api/platform';
import {
  BulkAction,
  fieldsOf,
  FormDialog,
  Icon,
  type ListColumn,
  ListScreen,
  Section,
  useUnsavedWork,
} from '@precinct/shared-ui';
import { Button, Modal, Typography } from 'antd';
import { type ReactElement, useState } from 'react';

const Field = fieldsOf(appTokensApi.create);

const columns: ListColumn<AppToken>[] = [
  { key: 'name', width: 200, grow: true },
  { key: 'remote', width: 180 },
  { key: 'status' },
  { key: 'created_by_name', width: 150 },
  { key: 'created_at', width: 156 },
  { key: 'last_used_at', width: 156 },
];

export function ReleaseTokens(): ReactElement {
  const [isCreating, setCreating] = useState(false);
  const [created, setCreated] = useState<{ token: string; remote: string | null }>();
  useUnsavedWork(created !== undefined);
  const forget = (): void => setCreated(undefined);
  return (
    <Section title="Release tokens">
      <ListScreen
        embedded
        name="release-tokens"
        list={appTokensApi.list}
        columns={columns}
        empty="A team needs one to release its remote."
      >
        <Button icon={<Icon name="add" />} onClick={() => setCreating(true)}>
          New token
        </Button>
        <BulkAction
          endpoint={appTokensApi.revoke}
          label="Revoke"
          icon="lock"
          danger
          confirm="Revoke these tokens? They stop working at once."
          success="Successfully revoked"
        />
      </ListScreen>
      {isCreating && (
        <FormDialog
          title="New release token"
          endpoint={appTokensApi.create}
          toInput={(input) => ({ ...input, remote: input.remote?.trim().replace(/^(?!mfe-)/, 'mfe-') })}
          submitLabel="Create"
          onClose={() => setCreating(false)}
          onSaved={setCreated}
        >
          <Field
            name="name"
            label="Name"
            required
            hint="Who will hold it. The history shows this as the releaser."
          />
          <Field
            name="remote"
            label="Remote"
            required
            hint="Such as mfe-finance. It may be one that has no release yet."
          />
        </FormDialog>
      )}
      {created && (
        <Modal
          open
          title={`Token for ${created.remote}`}
          mask={{ closable: false }}
          onCancel={forget}
          footer={
            <Button type="primary" onClick={forget}>
              Done
            </Button>
          }
        >
          <Typography.Paragraph>
            Give it to the team as PRECINCT_TOKEN. It is not shown again.
          </Typography.Paragraph>
          <Typography.Paragraph code copyable>
            {created.token}
          </Typography.Paragraph>
        </Modal>
      )}
    </Section>
  );
}

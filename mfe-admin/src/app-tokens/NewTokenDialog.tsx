import { contractLookups } from '@precinct/shared-api/contracts';
import { appTokensApi } from '@precinct/shared-api/platform';
import { useCan } from '@precinct/shared-auth';
import { fieldsOf, FormDialog, MultiPicker, NumberInput } from '@precinct/shared-ui';
import { Form, Radio } from 'antd';
import { type ReactElement, useState } from 'react';
import type { IssuedToken } from './IssuedTokenDialog';
import { TokenPermissionsInput } from './TokenPermissionsInput';

const Field = fieldsOf(appTokensApi.create);

const PURPOSES = [
  { value: false, label: 'Call the API' },
  { value: true, label: 'Release a remote' },
];

interface NewTokenDialogProps {
  /** Leaves out the choice of what the token is for. */
  onlyReleases?: boolean;
  onClose: () => void;
  onIssued: (token: IssuedToken) => void;
}

export function NewTokenDialog({
  onlyReleases = false,
  onClose,
  onIssued,
}: NewTokenDialogProps): ReactElement {
  const [releases, setReleases] = useState(onlyReleases);
  const mayChoose = useCan()('super-user') && !onlyReleases;

  return (
    <FormDialog
      title={onlyReleases ? 'New release token' : 'New token'}
      endpoint={appTokensApi.create}
      initial={onlyReleases ? {} : { expires_in_days: 365 }}
      toInput={({ remote, contract_ids, permissions, ...common }) =>
        releases
          ? { ...common, remote: remote?.trim().replace(/^(?!mfe-)/, 'mfe-') }
          : { ...common, contract_ids, permissions }
      }
      submitLabel="Create"
      onClose={onClose}
      onSaved={onIssued}
    >
      {mayChoose && (
        <Form.Item>
          <Radio.Group
            aria-label="What it is for"
            options={PURPOSES}
            value={releases}
            onChange={({ target }) => setReleases(target.value === true)}
          />
        </Form.Item>
      )}
      <Field
        name="name"
        label="Name"
        required
        hint={
          releases
            ? 'Who will hold it. The history shows this as the releaser.'
            : 'The system that will hold it.'
        }
      />
      {releases ? (
        <Field
          name="remote"
          label="Remote"
          required
          hint="Such as mfe-finance. It may be one that has no release yet."
        />
      ) : (
        <>
          <Field name="contract_ids" label="Contracts" required>
            <MultiPicker lookup={contractLookups.contracts} params={{ permission: 'app_token:create' }} />
          </Field>
          <Field
            name="permissions"
            label="Permissions"
            required
            hint="Only those that you hold on the whole of these contracts."
          >
            <TokenPermissionsInput />
          </Field>
        </>
      )}
      <Field name="expires_in_days" label="Expires after" hint="Left empty, it lasts until it is revoked.">
        <NumberInput suffix="days" />
      </Field>
    </FormDialog>
  );
}

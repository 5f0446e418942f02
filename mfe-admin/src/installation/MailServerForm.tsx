import { settingsApi } from '@precinct/shared-api/platform';
import { useApi } from '@precinct/shared-auth';
import { ApiForm, FieldRow, fieldsOf, Loaded, messages } from '@precinct/shared-ui';
import { Input, InputNumber, Select } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(settingsApi.saveMail);

const SECURITIES = [
  { value: 'starttls', label: 'STARTTLS' },
  { value: 'tls', label: 'TLS' },
  { value: 'none', label: 'None' },
];

export function MailServerForm(): ReactElement {
  return (
    <Loaded query={useApi(settingsApi.mail, {})}>
      {({ has_password, ...settings }) => (
        <ApiForm endpoint={settingsApi.saveMail} initial={settings} success={messages.updated}>
          <Field name="host" label="SMTP server" hint="Left blank, mail is kept in the outbox." />
          <FieldRow>
            <Field name="port" label="Port" required>
              <InputNumber controls={false} style={{ width: '100%' }} />
            </Field>
            <Field name="security" label="Encryption" required>
              <Select options={SECURITIES} />
            </Field>
          </FieldRow>
          <FieldRow>
            <Field name="username" label="User name" />
            <Field
              name="password"
              label="Password"
              hint={has_password && 'One is stored. Leave this blank to keep it.'}
            >
              <Input type="password" autoComplete="new-password" />
            </Field>
          </FieldRow>
          <Field name="from" label="Sender address" required />
        </ApiForm>
      )}
    </Loaded>
  );
}

import { settingsApi } from '@precinct/shared-api/platform';
import { useApi } from '@precinct/shared-auth';
import { FieldRow, fieldsOf, Loaded, NumberInput } from '@precinct/shared-ui';
import { Select } from 'antd';
import type { ReactElement } from 'react';
import { IntegrationForm } from './IntegrationForm';
import { SecretField } from './SecretField';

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
        <IntegrationForm
          save={settingsApi.saveMail}
          initial={settings}
          test={settingsApi.testMail}
          isSetUp={Boolean(settings.host)}
        >
          <Field name="host" label="SMTP server" hint="Left blank, mail is kept in the outbox." />
          <FieldRow>
            <Field name="port" label="Port" required>
              <NumberInput />
            </Field>
            <Field name="security" label="Encryption" required>
              <Select options={SECURITIES} />
            </Field>
          </FieldRow>
          <FieldRow>
            <Field name="username" label="User name" />
            <SecretField name="password" label="Password" isStored={has_password} />
          </FieldRow>
          <Field name="from" label="Sender address" required />
        </IntegrationForm>
      )}
    </Loaded>
  );
}

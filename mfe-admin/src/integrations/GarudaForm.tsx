import { garudaApi } from '@precinct/shared-api/drones';
import { useApi } from '@precinct/shared-auth';
import { FieldRow, fieldsOf, Loaded } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { IntegrationForm } from './IntegrationForm';
import { SecretField } from './SecretField';

const Field = fieldsOf(garudaApi.save);

export function GarudaForm(): ReactElement {
  return (
    <Loaded query={useApi(garudaApi.settings, {})}>
      {({ has_secret, ...settings }) => (
        <IntegrationForm
          save={garudaApi.save}
          initial={settings}
          test={garudaApi.test}
          isSetUp={Boolean(settings.client_id)}
        >
          <FieldRow>
            <Field name="client_id" label="Client id" hint="Left blank, Garuda is switched off." />
            <SecretField name="client_secret" label="Client secret" isStored={has_secret} />
            <Field name="company_id" label="Company id" />
          </FieldRow>
          <Field name="token_url" label="Token address" required />
          <Field name="api_url" label="API address" required />
          <Field name="media_url" label="Media address" required />
        </IntegrationForm>
      )}
    </Loaded>
  );
}

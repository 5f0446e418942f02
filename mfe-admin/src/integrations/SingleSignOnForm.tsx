import { singleSignOnApi } from '@precinct/shared-api/session';
import { useApi } from '@precinct/shared-auth';
import { Facts, FieldRow, fieldsOf, Loaded } from '@precinct/shared-ui';
import { Form, Typography } from 'antd';
import type { ReactElement } from 'react';
import { IntegrationForm } from './IntegrationForm';
import { SecretField } from './SecretField';

const Field = fieldsOf(singleSignOnApi.save);

export function SingleSignOnForm(): ReactElement {
  return (
    <Loaded query={useApi(singleSignOnApi.settings, {})}>
      {({ has_secret, redirect_uri, post_logout_uri, ...settings }) => (
        <IntegrationForm
          save={singleSignOnApi.save}
          initial={settings}
          test={singleSignOnApi.test}
          isSetUp={Boolean(settings.issuer && settings.client_id)}
        >
          <Form.Item>
            <FieldRow>
              <Facts
                wide={['Redirect address to register']}
                items={{
                  'Redirect address to register': (
                    <Typography.Text code copyable>
                      {redirect_uri}
                    </Typography.Text>
                  ),
                }}
              />
              <Facts
                wide={['Sign-out address to register']}
                items={{
                  'Sign-out address to register': (
                    <Typography.Text code copyable>
                      {post_logout_uri}
                    </Typography.Text>
                  ),
                }}
              />
            </FieldRow>
          </Form.Item>
          <FieldRow>
            <Field
              name="provider_name"
              label="Provider name"
              required
              hint='The sign-in page says "Sign in with" and this.'
            />
            <Field name="issuer" label="Issuer address" hint="Without /.well-known/openid-configuration." />
          </FieldRow>
          <FieldRow>
            <Field name="client_id" label="Client id" />
            <SecretField name="client_secret" label="Client secret" isStored={has_secret} />
            <Field name="scopes" label="Scopes" required />
          </FieldRow>
          <FieldRow>
            <Field
              name="enabled"
              label="Offer single sign-on"
              hint="On the sign-in page, to everyone."
              checkbox
            />
            <Field
              name="trusts_emails"
              label="Trust every email address"
              hint="Only if the provider checks them all, but does not say so."
              checkbox
            />
          </FieldRow>
        </IntegrationForm>
      )}
    </Loaded>
  );
}

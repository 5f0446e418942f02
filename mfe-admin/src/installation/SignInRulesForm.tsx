import { settingsApi } from '@precinct/shared-api/platform';
import { useApi } from '@precinct/shared-auth';
import { ApiForm, FieldRow, fieldsOf, Loaded, messages } from '@precinct/shared-ui';
import { InputNumber } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(settingsApi.savePassword);

export function SignInRulesForm(): ReactElement {
  return (
    <Loaded query={useApi(settingsApi.password, {})}>
      {(rules) => (
        <ApiForm endpoint={settingsApi.savePassword} initial={rules} success={messages.updated}>
          <FieldRow>
            <Field name="min_length" label="Shortest password" required hint="Characters, from 8 to 64.">
              <InputNumber style={{ width: '100%' }} />
            </Field>
            <Field
              name="expiry_days"
              label="Passwords expire after"
              required
              hint="Days. With 0 they never do."
            >
              <InputNumber style={{ width: '100%' }} />
            </Field>
          </FieldRow>
          <Field
            name="mfa_required"
            label="Require two-factor authentication of everyone"
            hint="Anyone without it, you too, must set it up before they can go on."
            checkbox
          />
        </ApiForm>
      )}
    </Loaded>
  );
}

import { PASSWORDS_KEPT, type PasswordSettings, settingsApi } from '@precinct/shared-api/platform';
import {
  ApiForm,
  ColumnLayout,
  FieldRow,
  fieldsOf,
  messages,
  NumberInput,
  Section,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const Field = fieldsOf(settingsApi.savePassword);

export function SignInRulesForm({ rules }: { rules: PasswordSettings }): ReactElement {
  return (
    <ApiForm
      endpoint={settingsApi.savePassword}
      initial={rules}

      success={messages.updated}
    >
      <ColumnLayout>
        <Section title="Passwords">
          <FieldRow>
            <Field
              name="min_length"
              label="Shortest password"
              required
              hint="From 8 to 64. It holds for new passwords."
            >
              <NumberInput suffix="characters" />
            </Field>
            <Field
              name="history"
              label="Earlier passwords refused"
              required
              hint={`How many cannot be chosen again, up to ${PASSWORDS_KEPT}.`}
            >
              <NumberInput suffix="passwords" />
            </Field>
            <Field name="expiry_days" label="Passwords expire after" required hint="With 0 they never do.">
              <NumberInput suffix="days" />
            </Field>
          </FieldRow>
        </Section>
        <Section title="Lockout">
          <FieldRow>
            <Field
              name="lockout_attempts"
              label="Lock an account after"
              required
              hint="In a row, up to 10. With 0 no account is locked."
            >
              <NumberInput suffix="wrong passwords" />
            </Field>
            <Field
              name="lockout_minutes"
              label="Keep it locked for"
              required
              hint="Up to a day, which is 1440."
            >
              <NumberInput suffix="minutes" />
            </Field>
          </FieldRow>
        </Section>
        <Section title="Two-factor authentication">
          <Field
            name="mfa_required"
            label="Require two-factor authentication of everyone"
            hint="Anyone without it, you too, must set it up before they can go on."
            checkbox
          />
        </Section>
      </ColumnLayout>
    </ApiForm>
  );
}

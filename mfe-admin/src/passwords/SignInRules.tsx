import type { PasswordSettings } from '@precinct/shared-api/platform';
import { Facts, formatCount, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

export function SignInRules({ rules }: { rules: PasswordSettings }): ReactElement {
  const { min_length, history, expiry_days, lockout_attempts, lockout_minutes, mfa_required } = rules;
  const lockout = `For ${formatCount(lockout_minutes, ['minute', 'minutes'])}, after ${formatCount(lockout_attempts, ['wrong password', 'wrong passwords'])} in a row`;
  return (
    <Section title="Sign-in rules">
      <Facts
        items={{
          'Shortest password': `${min_length} characters`,
          'Earlier passwords refused': history === 0 ? 'None' : `The last ${history}`,
          'Passwords expire':
            expiry_days === 0 ? 'Never' : `After ${formatCount(expiry_days, ['day', 'days'])}`,
          'An account is locked': lockout_attempts === 0 ? 'Never' : lockout,
          'Two-factor authentication': mfa_required ? 'Required of everyone' : 'Optional',
        }}
      />
    </Section>
  );
}

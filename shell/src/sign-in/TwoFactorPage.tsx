import { formatCount } from '@precinct/shared-api';
import { twoFactorApi } from '@precinct/shared-api/session';
import { call, loadSession, useProfile } from '@precinct/shared-auth';
import { toast } from '@precinct/shared-ui/base';
import Button from 'antd/es/button';
import { type ReactElement, useState } from 'react';
import { PlainField, PlainForm } from './PlainForm';
import { SignInCard, SignOutLink } from './SignInCard';
import { TwoFactorEnrolment } from './TwoFactorEnrolment';

function CodeCheck(): ReactElement {
  const [isRecovering, setRecovering] = useState(false);

  async function check(code: string): Promise<void> {
    if (isRecovering) {
      const { recovery_codes_left } = await call(twoFactorApi.recover, { code }, { quiet: true });
      toast.success(
        `${formatCount(recovery_codes_left, ['recovery code', 'recovery codes'])} left. You can set up a new phone in your profile`,
      );
    } else await call(twoFactorApi.verify, { code }, { quiet: true });
    await loadSession();
  }

  return (
    <>
      <PlainForm
        key={String(isRecovering)}
        submitLabel="Verify"
        onSubmit={(valueOf) => check(valueOf('code'))}
      >
        <p className="soft">
          {isRecovering
            ? 'Enter one of the codes that you saved.'
            : 'Enter the code that your authenticator app shows.'}
        </p>
        <PlainField
          label={isRecovering ? 'Recovery code' : '6-digit code'}
          name="code"
          inputMode={isRecovering ? 'text' : 'numeric'}
          autoComplete="one-time-code"
          autoFocus
        />
      </PlainForm>
      <Button type="link" onClick={() => setRecovering(!isRecovering)}>
        {isRecovering ? 'Use the app instead' : 'Use a recovery code'}
      </Button>
    </>
  );
}

export default function TwoFactorPage(): ReactElement {
  const isEnrolled = useProfile().microsoft2fa_enable;
  return (
    <SignInCard
      title={isEnrolled ? 'Two-factor authentication' : 'Set up two-factor authentication'}
      footer={<SignOutLink />}
    >
      {isEnrolled ? <CodeCheck /> : <TwoFactorEnrolment onDone={() => void loadSession()} />}
    </SignInCard>
  );
}

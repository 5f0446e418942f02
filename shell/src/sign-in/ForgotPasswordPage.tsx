import { authApi } from '@precinct/shared-api/session';
import { call } from '@precinct/shared-auth';
import Alert from 'antd/es/alert';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { PlainField, PlainForm } from './PlainForm';
import { SignInCard } from './SignInCard';

export default function ForgotPasswordPage(): ReactElement {
  const [answer, setAnswer] = useState<{ message: string }>();
  const send = (email: string): Promise<void> =>
    call(authApi.sendResetMail, { email }, { quiet: true }).then(setAnswer);
  return (
    <SignInCard title="Reset your password" footer={<Link to="/login">Back to sign-in</Link>}>
      {answer ? (
        <Alert type="success" showIcon title={answer.message} />
      ) : (
        <PlainForm submitLabel="Send the link" onSubmit={(valueOf) => send(valueOf('email'))}>
          <p className="soft">We will mail you a link for choosing a new password.</p>
          <PlainField label="Email" name="email" type="email" autoComplete="username" autoFocus />
        </PlainForm>
      )}
    </SignInCard>
  );
}

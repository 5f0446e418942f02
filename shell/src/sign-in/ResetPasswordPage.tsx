import { authApi } from '@precinct/shared-api/session';
import { call } from '@precinct/shared-auth';
import { toast } from '@precinct/shared-ui/base';
import type { ReactElement } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { NewPasswordFields, newPasswordFrom, PlainForm } from './PlainForm';
import { SignInCard } from './SignInCard';
import { WhileLinkWorks } from './WhileLinkWorks';

export default function ResetPasswordPage(): ReactElement {
  const { token = '' } = useParams();
  const navigate = useNavigate();

  async function reset(password: string): Promise<void> {
    const { message } = await call(authApi.resetPassword, { token, password }, { quiet: true });
    toast.success(message);
    await navigate('/login', { replace: true });
  }

  return (
    <SignInCard title="Choose a new password" footer={<Link to="/reset-password">Ask for a new link</Link>}>
      <WhileLinkWorks check={authApi.checkResetLink} token={token}>
        <PlainForm submitLabel="Save the password" onSubmit={(valueOf) => reset(newPasswordFrom(valueOf))}>
          <NewPasswordFields />
        </PlainForm>
      </WhileLinkWorks>
    </SignInCard>
  );
}

import { authApi } from '@precinct/shared-api/session';
import { call, signIn } from '@precinct/shared-auth';
import type { ReactElement } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { NewPasswordFields, newPasswordFrom, PlainField, PlainForm } from './PlainForm';
import { SignInCard } from './SignInCard';
import { WhileLinkWorks } from './WhileLinkWorks';

export default function SetUpPage(): ReactElement {
  const { token = '' } = useParams();
  const navigate = useNavigate();

  async function setUp(valueOf: (name: string) => string): Promise<void> {
    const [email, password] = [valueOf('email'), newPasswordFrom(valueOf)];
    await call(
      authApi.setUp,
      { token, email, password, name: valueOf('name'), company: valueOf('company') },
      { quiet: true },
    );
    await signIn(email, password);
    await navigate('/settings/companies', { replace: true });
  }

  return (
    <SignInCard title="Set up Precinct" footer={<Link to="/login">Sign in</Link>}>
      <WhileLinkWorks check={authApi.checkSetUpLink} token={token}>
        <p className="soft">You become the first super user. Then add a client company, and its contract.</p>
        <PlainForm submitLabel="Create my account" onSubmit={setUp}>
          <PlainField label="Your company" name="company" autoComplete="organization" autoFocus />
          <PlainField label="Your name" name="name" autoComplete="name" />
          <PlainField label="Email" name="email" type="email" autoComplete="username" />
          <NewPasswordFields />
        </PlainForm>
      </WhileLinkWorks>
    </SignInCard>
  );
}

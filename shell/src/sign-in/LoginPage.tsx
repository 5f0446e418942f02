import type { PortalConfig } from '@precinct/shared-api/federation';
import { signIn } from '@precinct/shared-auth';
import { toast } from '@precinct/shared-ui/base';
import { type ReactElement, useContext } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { PortalConfigContext } from '../portal-config';
import { PlainField, PlainForm } from './PlainForm';
import { SignInCard } from './SignInCard';

function DemoAccounts({ accounts, password }: NonNullable<PortalConfig['demo']>): ReactElement {
  const enter = (email: string): void =>
    void signIn(email, password).catch((error: Error) => toast.danger(error.message));
  return (
    <section aria-label="Demo accounts">
      <p className="soft">
        This is a demo. Choose an account, or use the password <code>{password}</code>.
      </p>
      <div className="demo-accounts">
        {accounts.map(({ email, label }) => (
          <button key={email} type="button" title={`${email}: ${label}`} onClick={() => enter(email)}>
            <strong>{email.split('@')[0]}</strong> <span className="soft">{label}</span>
          </button>
        ))}
      </div>
    </section>
  );
}

export default function LoginPage(): ReactElement {
  const { demo, single_sign_on } = useContext(PortalConfigContext);
  const { search } = useLocation();
  return (
    <SignInCard
      title="Sign in"
      below={demo && <DemoAccounts {...demo} />}
      footer={<Link to="/privacy_policies.html">Privacy</Link>}
    >
      <PlainForm submitLabel="Sign in" onSubmit={(valueOf) => signIn(valueOf('email'), valueOf('password'))}>
        <PlainField label="Email" name="email" type="email" autoComplete="username" autoFocus />
        <PlainField label="Password" name="password" type="password" autoComplete="current-password" />
      </PlainForm>
      {single_sign_on && (
        <Link className="sign-on-link" to={`/uni-login${search}`}>
          Sign in with {single_sign_on}
        </Link>
      )}
      <Link to="/reset-password">Forgot your password?</Link>
    </SignInCard>
  );
}

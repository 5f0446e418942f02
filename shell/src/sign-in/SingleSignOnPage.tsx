import Alert from 'antd/es/alert';
import { beginSingleSignOn, finishSingleSignOn, useSession } from '@precinct/shared-auth';
import { type ReactElement, useContext, useEffect, useRef, useState } from 'react';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { PortalConfigContext } from '../portal-config';
import { SignInCard } from './SignInCard';

/** The page that was asked for waits here while the browser is at the provider. */
const WANTED = 'precinct.wanted';

export default function SingleSignOnPage(): ReactElement {
  const provider = useContext(PortalConfigContext).single_sign_on;
  const isSignedOut = useSession(({ stage }) => stage === 'signed-out');
  const { search } = useLocation();
  const navigate = useNavigate();
  const [failure, setFailure] = useState<string>();
  // A code can be redeemed only once.
  const hasRun = useRef(false);

  useEffect(() => {
    if (!provider || hasRun.current) return;
    hasRun.current = true;
    async function proceed(): Promise<void> {
      const isAnswer = new URLSearchParams(search).has('state');
      if (isAnswer) await finishSingleSignOn(search);
      else sessionStorage.setItem(WANTED, search);
      if (!isAnswer && isSignedOut) return beginSingleSignOn();
      // The sign-in page's guard leads on: to the two-factor check, or to the page that was asked for.
      await navigate(`/login${sessionStorage.getItem(WANTED) ?? ''}`, { replace: true });
    }
    proceed().catch((error: Error) => setFailure(error.message));
  }, [provider, search, isSignedOut, navigate]);

  return (
    <SignInCard title="Single sign-on">
      {!provider && (
        <p>Single sign-on is not set up here. A super user can set it up under Settings, Integrations.</p>
      )}
      {provider && !failure && <p role="status">Signing you in with {provider}…</p>}
      {failure && <Alert type="error" title={failure} />}
      {(!provider || failure) && (
        <Link to={`/login${sessionStorage.getItem(WANTED) ?? ''}`}>Back to sign in</Link>
      )}
    </SignInCard>
  );
}

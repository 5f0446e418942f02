import type { authApi } from '@precinct/shared-api/session';
import { ApiFailure, call } from '@precinct/shared-auth';
import Alert from 'antd/es/alert';
import { type ReactNode, useEffect, useState } from 'react';

interface WhileLinkWorksProps {
  check: typeof authApi.checkResetLink;
  token: string;
  children: ReactNode;
}

/** Shows a form that a link opens, or else why the link no longer works, before anything is typed. */
export function WhileLinkWorks({ check, token, children }: WhileLinkWorksProps): ReactNode {
  const [outcome, setOutcome] = useState<{ token: string; refusal?: string }>();

  useEffect(() => {
    const request = new AbortController();
    const settle = (refusal?: string): void => {
      if (!request.signal.aborted) setOutcome({ token, refusal });
    };
    call(check, { token }, { quiet: true, signal: request.signal }).then(
      () => settle(),
      // Any other failure says nothing about the link, and submitting checks it again.
      (error: unknown) =>
        settle(error instanceof ApiFailure && error.status === 422 ? error.message : undefined),
    );
    return () => request.abort();
  }, [check, token]);

  if (outcome?.token !== token)
    return (
      <p className="soft" role="status">
        Checking the link…
      </p>
    );
  return outcome.refusal ? <Alert type="warning" showIcon title={outcome.refusal} /> : children;
}

import type { OutputOf } from '@precinct/shared-api';
import { twoFactorApi } from '@precinct/shared-api/session';
import { call } from '@precinct/shared-auth';
import Alert from 'antd/es/alert';
import Button from 'antd/es/button';
import { type ReactElement, useEffect, useState } from 'react';
import { PlainField, PlainForm } from './PlainForm';

function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone: () => void }): ReactElement {
  const file = `data:text/plain,${encodeURIComponent(codes.join('\r\n'))}`;
  return (
    <div className="plain-form">
      <p>
        Keep these recovery codes somewhere safe. Each signs you in once if you lose your phone. They are not
        shown again.
      </p>
      <ul className="recovery-codes" aria-label="Recovery codes">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <a href={file} download="precinct-recovery-codes.txt">
        Download them
      </a>
      <Button type="primary" size="large" onClick={onDone}>
        I have saved them
      </Button>
    </div>
  );
}

export function TwoFactorEnrolment({ onDone }: { onDone: () => void }): ReactElement {
  const [enrolment, setEnrolment] = useState<OutputOf<typeof twoFactorApi.startEnrolment> | Error>();
  const [codes, setCodes] = useState<string[]>();
  // Once only, not as a query: each call makes a new secret, and the user may have scanned the first.
  useEffect(
    () => void call(twoFactorApi.startEnrolment, {}, { quiet: true }).then(setEnrolment, setEnrolment),
    [],
  );

  async function confirm(code: string): Promise<void> {
    setCodes((await call(twoFactorApi.confirmEnrolment, { code }, { quiet: true })).recovery_codes);
  }

  if (codes) return <RecoveryCodes codes={codes} onDone={onDone} />;
  if (enrolment instanceof Error) return <Alert type="error" showIcon title={enrolment.message} />;
  if (!enrolment) return <p role="status">Preparing the QR code…</p>;
  return (
    <PlainForm submitLabel="Switch on" onSubmit={(valueOf) => confirm(valueOf('code'))}>
      <p>
        Scan this with an authenticator app, such as Microsoft Authenticator, and enter the code that it
        shows.
      </p>
      <img className="qr-code" src={enrolment.qr_code} alt="QR code for your authenticator app" />
      <p className="soft">
        Or type this key into the app: <code className="secret">{enrolment.secret}</code>
      </p>
      <PlainField label="6-digit code" name="code" inputMode="numeric" autoComplete="one-time-code" />
    </PlainForm>
  );
}

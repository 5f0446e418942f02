import { type EmailRow, emailStates } from '@precinct/shared-api/cases';
import { formatInstant, StatusTag } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import './emails.css';

interface EmailLinesProps {
  emails: readonly EmailRow[];
  currentId?: number;
  empty?: string;
  onOpen: (id: number) => void;
}

export function EmailLines({ emails, currentId, empty, onOpen }: EmailLinesProps): ReactElement {
  if (emails.length === 0) return <p className="soft">{empty}</p>;
  return (
    <ul className="email-lines">
      {emails.map((email) => (
        <li key={email.id}>
          <button type="button" aria-current={email.id === currentId} onClick={() => onOpen(email.id)}>
            <span>
              <strong>{email.is_incoming ? email.from : `To ${email.to}`}</strong>{' '}
              {email.kind !== 'Message' && <span className="soft">({email.kind})</span>}
            </span>
            <StatusTag status={email.status} tones={emailStates} />
            <span className="soft">{email.body_preview || email.subject}</span>
            <small className="soft">{formatInstant(email.received_time, email.time_zone)}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}

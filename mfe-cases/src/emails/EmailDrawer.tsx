import { type Email, emailsApi, emailStates } from '@precinct/shared-api/cases';
import { useAction, useApi, useCan, useProfile } from '@precinct/shared-auth';
import { formatInstant, LinkIfAllowed, Loaded, StatusTag } from '@precinct/shared-ui';
import { Alert, Button, Drawer } from 'antd';
import { Fragment, type ReactElement, useEffect, useEffectEvent } from 'react';
import { EmailActions } from './EmailActions';
import { EmailBody } from './EmailBody';
import { EmailHandling, placeOfEmail } from './EmailHandling';
import { EmailLines } from './EmailLines';
import { NewerMail, useNewerMail } from './NewerMail';
import './emails.css';

interface EmailDrawerProps {
  id: number;
  /** Another mail, or with null, none. */
  onOpen: (id: number | null) => void;
}

function whyNotDelivered({ status, attempts, last_error }: Email): string | null {
  if (status === 'Kept') return 'It was not sent, because no mail server was set up.';
  if (status === 'Queued')
    return last_error && `Try ${attempts} failed, and it will be tried again: ${last_error}`;
  if (status === 'Failed') return `It could not be sent in ${attempts} tries: ${last_error}`;
  return status === 'Bounced' ? `It came back: ${last_error}` : last_error;
}

function Heads({ email }: { email: Email }): ReactElement {
  const heads = {
    From: email.sent_by ? `${email.from}, by ${email.sent_by}` : email.from,
    To: email.to,
    Cc: email.cc,
    Bcc: email.bcc.join(', '),
    Date: formatInstant(email.date ?? email.received_time, email.time_zone),
    Case: email.case_id && (
      <LinkIfAllowed access="case_management:read" place={placeOfEmail(email)} to={`/case/${email.case_id}`}>
        {email.case_number}
      </LinkIfAllowed>
    ),
  };
  return (
    <dl className="email-heads">
      {Object.entries(heads).map(
        ([label, value]) =>
          Boolean(value) && (
            <Fragment key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </Fragment>
          ),
      )}
    </dl>
  );
}

function EmailView({ email, onOpen }: { email: Email } & Pick<EmailDrawerProps, 'onOpen'>): ReactElement {
  const { id, thread_id } = email;
  const isFree = [null, useProfile().id].includes(email.locked_by_id);
  const newer = useNewerMail(email.is_incoming ? id : null);
  const thread =
    useApi(emailsApi.list, { thread_id, sortColumn: 'received_time', sortDirection: 'asc', limit: 200 }).data
      ?.items ?? [];
  const problem = whyNotDelivered(email);

  const reading = useAction(emailsApi.read);
  const mayMark = useCan()('email_management:update', placeOfEmail(email));
  const markRead = useEffectEvent(() => mayMark && email.is_incoming && void reading.run({ id }));
  useEffect(() => void markRead(), []);

  return (
    <div className="email-view">
      <EmailActions email={email} isFree={isFree} onMarkedUnread={() => onOpen(null)} />
      {!isFree && <Alert type="info" showIcon title={`${email.locked_by} is working on this mail.`} />}
      {problem && <Alert type="warning" showIcon title={problem} />}
      {(email.kind === 'Auto-reply' || email.kind === 'Bounce') && (
        <Alert
          type="info"
          showIcon
          title="A program wrote this, so it has changed no case and got no answer."
        />
      )}
      {newer && (
        <NewerMail newer={newer}>
          <Button size="small" onClick={() => onOpen(newer.id)}>
            Open it
          </Button>
        </NewerMail>
      )}
      <Heads email={email} />
      {email.is_incoming && <EmailHandling email={email} isFree={isFree} />}
      <EmailBody email={email} />
      {thread.length > 1 && (
        <section>
          <h3>Thread</h3>
          <EmailLines emails={thread} currentId={id} onOpen={onOpen} />
        </section>
      )}
    </div>
  );
}

export function EmailDrawer({ id, onOpen }: EmailDrawerProps): ReactElement {
  const query = useApi(emailsApi.get, { id }, { refreshEveryMs: 15_000 });
  return (
    <Drawer
      open
      size={780}
      title={query.data ? query.data.subject || '(no subject)' : 'Mail'}
      extra={query.data && <StatusTag status={query.data.status} tones={emailStates} />}
      onClose={() => onOpen(null)}
    >
      <Loaded query={query}>{(email) => <EmailView key={email.id} email={email} onOpen={onOpen} />}</Loaded>
    </Drawer>
  );
}

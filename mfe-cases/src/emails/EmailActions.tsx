import type { Permission } from '@precinct/shared-api';
import { type Email, emailsApi } from '@precinct/shared-api/cases';
import { ApiFailure, useAction, useCan } from '@precinct/shared-auth';
import { DialogButton, formatInstant, Icon, toast } from '@precinct/shared-ui';
import { Button, Flex } from 'antd';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { type CaseDraft, LogCaseDialog } from '../cases/form/LogCaseDialog';
import { useCaseSection } from '../cases/use-case-section';
import { ComposeDialog } from './ComposeDialog';
import { placeOfEmail } from './EmailHandling';

function quoted({ from, text, date, received_time, time_zone }: Email): string {
  return `\n\nOn ${formatInstant(date ?? received_time, time_zone)}, ${from} wrote:\n${text.trim().slice(0, 10_000).replace(/^/gm, '> ')}`;
}

function caseFrom({ id, contract_id, from_name, reply, subject, text, received_time }: Email): CaseDraft {
  return {
    ...{
      email_id: id,
      contract_id,
      avenue_of_feedback: 'Email',
      requestor_name: from_name,
      requestor_email: reply.to[0],
    },
    reported_at: received_time,
    feedback_detail: `${subject}\n\n${text}`.trim().slice(0, 4000),
  };
}

interface EmailActionsProps {
  email: Email;
  /** Nobody else has locked it. */
  isFree: boolean;
  onMarkedUnread: () => void;
}

export function EmailActions({ email, isFree, onMarkedUnread }: EmailActionsProps): ReactElement {
  const { id, is_incoming, locked, reply } = email;
  const navigate = useNavigate();
  const section = useCaseSection();
  const can = useCan();
  const may = (permission: Permission): boolean => can(permission, placeOfEmail(email));
  const [reading, locking] = [
    useAction(emailsApi.read, { failure: "Can't link case!" }),
    useAction(emailsApi.lock),
  ];
  const resending = useAction(emailsApi.resend);
  const [replyCc, setReplyCc] = useState<string[]>();
  const [mayWrite, mayUpdate] = [may('email_management:create') && isFree, may('email_management:update')];

  // Writing a reply locks the mail, so that two people do not answer it at once.
  async function startReply(cc: string[]): Promise<void> {
    if (!mayUpdate || !((await locking.run({ email_id: id })) instanceof ApiFailure)) setReplyCc(cc);
  }

  function endReply(): void {
    setReplyCc(undefined);
    if (mayUpdate) void locking.run({ email_id: id, locked: false });
  }

  async function markUnread(): Promise<void> {
    if (!((await reading.run({ id, is_read: false })) instanceof ApiFailure)) onMarkedUnread();
  }

  async function resend(): Promise<void> {
    if (!((await resending.run({ email_ids: [id] })) instanceof ApiFailure))
      toast.success('The mail is on its way');
  }

  return (
    <Flex wrap gap={8}>
      {mayWrite && is_incoming && (
        <Button type="primary" onClick={() => void startReply([])}>
          Reply
        </Button>
      )}
      {mayWrite && is_incoming && reply.cc.length > 0 && (
        <Button onClick={() => void startReply(reply.cc.slice(0, 50))}>Reply to all</Button>
      )}
      {mayWrite && !is_incoming && email.status !== 'Queued' && (
        <Button loading={resending.isRunning} onClick={() => void resend()}>
          Send again
        </Button>
      )}
      {is_incoming && !email.case_id && isFree && mayUpdate && may('case_management:create') && (
        <DialogButton label="Start a case">
          {(close) => (
            <LogCaseDialog
              draft={caseFrom(email)}
              onClose={close}
              onLogged={(logged) => void navigate(`${section}/${logged.id}`)}
            />
          )}
        </DialogButton>
      )}
      {is_incoming && mayUpdate && <Button onClick={() => void markUnread()}>Mark unread</Button>}
      {is_incoming && mayUpdate && (isFree || may('email_management:assign_email')) && (
        <Button
          icon={<Icon name="lock" />}
          onClick={() => void locking.run({ email_id: id, locked: !locked })}
        >
          {locked ? 'Unlock' : 'Lock'}
        </Button>
      )}
      {replyCc && (
        <ComposeDialog
          draft={{ ...reply, cc: replyCc, reply_to_id: id, body: quoted(email) }}
          onClose={endReply}
        />
      )}
    </Flex>
  );
}

import type { Permission } from '@precinct/shared-api';
import { type Email, emailsApi } from '@precinct/shared-api/cases';
import { ApiFailure, useAction, useCan } from '@precinct/shared-auth';
import { DialogButton, Icon, toast } from '@precinct/shared-ui';
import { Button, Flex } from 'antd';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { LogCaseDialog } from '../cases/form/LogCaseDialog';
import { useCaseSection } from '../cases/use-case-section';
import { caseMessages } from '../messages';
import { placeOfEmail } from './EmailHandling';
import { caseFrom } from './case-from';
import { useReply } from './use-reply';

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
    useAction(emailsApi.read, { failure: caseMessages.linkFailed }),
    useAction(emailsApi.lock),
  ];
  const resending = useAction(emailsApi.resend);
  const replying = useReply();
  const [mayWrite, mayUpdate] = [may('email_management:create') && isFree, may('email_management:update')];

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
        <Button type="primary" onClick={() => void replying.start(email)}>
          Reply
        </Button>
      )}
      {mayWrite && is_incoming && reply.cc.length > 0 && (
        <Button onClick={() => void replying.start(email, reply.cc.slice(0, 50))}>Reply to all</Button>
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
      {replying.dialog}
    </Flex>
  );
}

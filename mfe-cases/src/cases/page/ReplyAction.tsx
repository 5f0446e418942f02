import { emailsApi } from '@precinct/shared-api/cases';
import type { ActivityLog } from '@precinct/shared-api/platform';
import { ApiFailure, useAction } from '@precinct/shared-auth';
import { Icon, messages, toast, useSelectableRows } from '@precinct/shared-ui';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import { useReply } from '../../emails/use-reply';
import { caseMessages } from '../../messages';
import { useSelectedRows } from '../../use-selected-rows';

/** Answers the mail that the selected activity notes. */
export function ReplyAction(): ReactElement {
  const [activity, ...others] = useSelectedRows<ActivityLog>();
  const reading = useAction(emailsApi.get, { failure: caseMessages.linkFailed });
  const replying = useReply();
  useSelectableRows();

  async function reply(): Promise<void> {
    if (!activity) return toast.warning(messages.noSelection);
    if (others.length > 0) return toast.warning('Select only the mail that you answer');
    if (!activity.email_id) return toast.warning(caseMessages.noEmailActivity);
    const email = await reading.run({ id: activity.email_id });
    if (!(email instanceof ApiFailure)) await replying.start(email);
  }

  return (
    <>
      <Button icon={<Icon name="mail" />} loading={reading.isRunning} onClick={() => void reply()}>
        Reply
      </Button>
      {replying.dialog}
    </>
  );
}

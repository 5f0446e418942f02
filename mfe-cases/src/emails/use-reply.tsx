import { type Email, emailsApi } from '@precinct/shared-api/cases';
import { ApiFailure, useAction, useCan } from '@precinct/shared-auth';
import { formatInstant } from '@precinct/shared-ui';
import { type ReactNode, useState } from 'react';
import { caseMessages } from '../messages';
import { ComposeDialog } from './ComposeDialog';
import { placeOfEmail } from './EmailHandling';

function quoted({ from, text, date, received_time, time_zone }: Email): string {
  return `\n\nOn ${formatInstant(date ?? received_time, time_zone)}, ${from} wrote:\n${text.trim().slice(0, 10_000).replace(/^/gm, '> ')}`;
}

interface Replying {
  start: (email: Email, cc?: string[]) => Promise<void>;
  dialog: ReactNode;
}

/** Writing a reply locks the mail, so that two people do not answer it at once. */
export function useReply(): Replying {
  const can = useCan();
  const locking = useAction(emailsApi.lock, { failure: caseMessages.linkFailed });
  const [open, setOpen] = useState<{ email: Email; cc: string[] }>();

  async function setLocked(email: Email, locked: boolean): Promise<boolean> {
    if (!email.is_incoming || !can('email_management:update', placeOfEmail(email))) return true;
    return !((await locking.run({ email_id: email.id, locked })) instanceof ApiFailure);
  }

  function end(email: Email): void {
    setOpen(undefined);
    void setLocked(email, false);
  }

  return {
    async start(email, cc = []) {
      if (await setLocked(email, true)) setOpen({ email, cc });
    },
    dialog: open && (
      <ComposeDialog
        draft={{ ...open.email.reply, cc: open.cc, reply_to_id: open.email.id, body: quoted(open.email) }}
        onClose={() => end(open.email)}
      />
    ),
  };
}

import type { SystemContext } from '../context';
import { mailSettings } from '../settings/installation-settings';
import { deliverMail } from './deliver-mail';
import type { Letter } from './smtp';

/** Writes a plain-text mail to the outbox. It is sent after the transaction commits, if there is a mail server. */
export async function queueMail(
  ctx: SystemContext,
  mail: Omit<Partial<Letter>, 'to'> & { to: string | string[]; subject: string; body: string },
): Promise<void> {
  const { host } = await mailSettings.read(ctx);
  const { id } = await ctx.db
    .insertInto('mail_outbox')
    .values({
      recipient: [mail.to].flat().join(', '),
      cc: mail.cc,
      bcc: mail.bcc,
      attachment_ids: mail.attachment_ids,
      subject: mail.subject.replace(/\s+/g, ' '),
      body: ctx.services.secrets.encrypt(mail.body),
      status: host ? 'Queued' : 'Kept',
      created_at: ctx.now.toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (host) await ctx.services.jobs.enqueue(ctx, deliverMail, { id });
}

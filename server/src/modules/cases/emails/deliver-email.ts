import { sql } from 'kysely';
import {
  type Attempt,
  attemptDelivery,
  automaticHeaders,
  DELIVERY_RETRIES,
  filesOf,
  type Job,
  sendMail,
  type Stored,
  type SystemContext,
} from '../../../platform';
import { notifyUsers } from '../../notifications';
import { sendingServer } from './mailbox-servers';

export const deliverEmail: Job<{ id: number }> = {
  name: 'deliver-email',
  retries: DELIVERY_RETRIES,
  async run(ctx, { id }) {
    const email = await ctx.db
      .selectFrom('emails')
      .innerJoin('email_bodies', 'email_bodies.email_id', 'emails.id')
      .selectAll('emails')
      .select([
        'text',
        sql<boolean>`exists (select from emails parent where parent.is_incoming and parent.message_id = emails.reference_ids[cardinality(emails.reference_ids)])`.as(
          'is_answer',
        ),
      ])
      .where('id', '=', id)
      .executeTakeFirst();
    if (email?.delivery !== 'Queued') return;
    const record = async ({ status, sent_at, ...outcome }: Partial<Attempt>): Promise<void> => {
      await ctx.db
        .updateTable('emails')
        .set({ ...outcome, delivery: status, date: sent_at })
        .where('id', '=', id)
        .where('delivery', '=', 'Queued')
        .execute();
      if (status !== 'Failed' || !email.sent_by_id) return;
      await notifyUsers(ctx, [email.sent_by_id], {
        title: `Not sent: ${email.subject}`,
        body: outcome.last_error ?? '',
        link: `/case/emails/outbox?email=${id}`,
      });
    };

    const mailbox = await ctx.db
      .selectFrom('mailboxes')
      .selectAll()
      .where('id', '=', email.mailbox_id)
      .executeTakeFirstOrThrow();
    const server = await sendingServer(ctx, mailbox);
    if (!server) return record({ status: 'Kept' });

    const message = {
      to: email.to_addresses,
      cc: email.cc_addresses,
      bcc: email.bcc_addresses,
      subject: email.subject,
      body: email.text,
      from: { name: email.from_name ?? '', address: email.from_address },
      messageId: email.message_id ?? undefined,
      inReplyTo: email.reference_ids.at(-1),
      references: email.reference_ids,
      headers:
        email.kind === 'Automatic'
          ? automaticHeaders(email.is_answer ? 'auto-replied' : 'auto-generated')
          : {},
      attachment_ids: (await filesOf(ctx, 'emails', [id])).map((file) => file.id),
    };
    await attemptDelivery(ctx, email, () => sendMail(ctx, server, message), record);
  },
};

/** It is sent after the transaction commits. Without a mail server it is kept, and this answers false. */
export async function queueEmail(
  ctx: SystemContext,
  id: number,
  mailbox: Stored<'mailboxes'>,
): Promise<boolean> {
  if (!(await sendingServer(ctx, mailbox))) return false;
  await ctx.db
    .updateTable('emails')
    .set({ delivery: 'Queued', attempts: 0, last_error: null })
    .where('id', '=', id)
    .execute();
  await ctx.services.jobs.enqueue(ctx, deliverEmail, { id });
  return true;
}

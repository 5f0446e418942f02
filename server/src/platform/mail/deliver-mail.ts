import type { Job } from '../jobs/job-queue';
import { mailSettings } from '../settings/installation-settings';
import { type Attempt, attemptDelivery, DELIVERY_RETRIES } from './attempt-delivery';
import { automaticHeaders, sendMail } from './smtp';

export const deliverMail: Job<{ id: number }> = {
  name: 'deliver-mail',
  retries: DELIVERY_RETRIES,
  async run(ctx, { id }) {
    const mail = await ctx.db.selectFrom('mail_outbox').selectAll().where('id', '=', id).executeTakeFirst();
    if (mail?.status !== 'Queued') return;
    const record = async (outcome: Partial<Attempt>): Promise<void> =>
      void (await ctx.db.updateTable('mail_outbox').set(outcome).where('id', '=', id).execute());

    const { host, from, ...server } = await mailSettings.read(ctx);
    if (!host) return record({ status: 'Kept' });

    const { recipient, cc, bcc, subject, attachment_ids } = mail;
    const send = (): Promise<string | null> =>
      sendMail(
        ctx,
        { ...server, host },
        {
          from,
          to: recipient.split(', '),
          cc,
          bcc,
          subject,
          attachment_ids,
          body: ctx.services.secrets.decrypt(mail.body),
          headers: automaticHeaders('auto-generated'),
        },
      );
    await attemptDelivery(ctx, mail, send, record);
  },
};

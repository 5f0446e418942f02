import type { Updateable } from 'kysely';
import { createTransport } from 'nodemailer';
import type { Tables } from '../db/tables';
import type { Job } from '../jobs/job-queue';
import { mailSettings } from '../settings/installation-settings';

const RETRIES = 6;
const TIMEOUT_MS = 20_000;

export const deliverMail: Job<{ id: number }> = {
  name: 'deliver-mail',
  retries: RETRIES,
  async run(ctx, { id }) {
    const mail = await ctx.db.selectFrom('mail_outbox').selectAll().where('id', '=', id).executeTakeFirst();
    if (mail?.status !== 'Queued') return;
    const record = async (outcome: Updateable<Tables['mail_outbox']>): Promise<void> =>
      void (await ctx.db.updateTable('mail_outbox').set(outcome).where('id', '=', id).execute());

    const { host, port, security, username, password, from } = await mailSettings.read(ctx);
    if (!host) return record({ status: 'Kept' });

    const attempts = mail.attempts + 1;
    try {
      await createTransport({
        host,
        port,
        secure: security === 'tls',
        requireTLS: security === 'starttls',
        ignoreTLS: security === 'none',
        auth: username ? { user: username, pass: password ?? '' } : undefined,
        connectionTimeout: TIMEOUT_MS,
        socketTimeout: TIMEOUT_MS,
      }).sendMail({
        from,
        to: mail.recipient,
        subject: mail.subject,
        text: ctx.services.secrets.decrypt(mail.body),
      });
    } catch (error) {
      await record({
        attempts,
        last_error: (error as Error).message,
        status: attempts > RETRIES ? 'Failed' : 'Queued',
      });
      throw error;
    }
    await record({ attempts, status: 'Sent', last_error: null, sent_at: ctx.now.toISOString() });
  },
};

import type { MailStatus } from '@precinct/shared-api/platform';
import type { Generated } from 'kysely';

declare module '../db/tables' {
  interface Tables {
    mail_outbox: {
      id: Generated<number>;
      recipient: string;
      subject: string;
      /** Encrypted, because it may hold a reset link. */
      body: string;
      status: MailStatus;
      attempts: Generated<number>;
      last_error: string | null;
      created_at: string;
      sent_at: string | null;
    };
  }
}

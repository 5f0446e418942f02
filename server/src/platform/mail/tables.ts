import type { MailStatus } from '@precinct/shared-api/platform';
import type { Generated } from 'kysely';

declare module '../db/tables' {
  interface Tables {
    mail_outbox: {
      id: Generated<number>;
      /** One address, or several with commas. */
      recipient: string;
      cc: Generated<string[]>;
      bcc: Generated<string[]>;
      attachment_ids: Generated<number[]>;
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

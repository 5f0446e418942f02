import type { Webhook } from '@precinct/shared-api/notifications';
import type { MailStatus } from '@precinct/shared-api/platform';
import type { Generated } from 'kysely';
import type { Versioned } from '../../../platform';

declare module '../../../platform/db/tables' {
  interface Tables {
    webhooks: Versioned &
      Pick<Webhook, 'name' | 'url' | 'contract_id' | 'events' | 'active'> & { sealed_secret: string };
    webhook_deliveries: {
      id: Generated<number>;
      webhook_id: number;
      message_id: string;
      event: string;
      body: string;
      status: MailStatus;
      attempts: Generated<number>;
      last_error: string | null;
      created_at: string;
      sent_at: string | null;
    };
  }
}

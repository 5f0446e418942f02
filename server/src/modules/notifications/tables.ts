import type { Medium, Recipient } from '@precinct/shared-api/notifications';
import type { MailStatus } from '@precinct/shared-api/platform';
import type { Generated } from 'kysely';
import type { Versioned } from '../../platform';

declare module '../../platform/db/tables' {
  interface Tables {
    notification_mutes: { user_id: number; event_trigger_id: number; medium: Medium };
    notification_templates: Versioned & {
      contract_id: number | null;
      event_trigger_id: number;
      medium: Medium;
      title: string;
      content: string;
      remark: string | null;
      recipient_remark: string | null;
      active: boolean;
      /** Null: it is sent once. */
      repeat_hours: number | null;
      repeat_end_times: number | null;
      repeat_end_datetime: string | null;
    };
    notification_recipients: Versioned & Recipient & { template_id: number };
    notification_repeats: {
      id: Generated<number>;
      template_id: number;
      subject_ids: number[];
      /** It repeats only for as long as the records stay in this state. */
      state: string;
      remark: string | null;
      times_sent: Generated<number>;
      due_at: string;
    };
    portal_notifications: {
      id: Generated<number>;
      user_id: number;
      title: string;
      body: string;
      link: string;
      created_at: string;
      read_at: string | null;
    };
    text_messages: {
      id: Generated<number>;
      phone: string;
      body: string;
      status: MailStatus;
      attempts: Generated<number>;
      last_error: string | null;
      created_at: string;
      sent_at: string | null;
    };
  }
}

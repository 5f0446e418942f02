import type { AssignedTo, Delivery, EmailKind, MailboxDetails } from '@precinct/shared-api/cases';
import type { Generated } from 'kysely';
import type { Versioned } from '../../../platform';

type OfContract = Versioned & { contract_id: number };

declare module '../../../platform/db/tables' {
  interface Tables {
    mailboxes: OfContract & MailboxDetails;
    mailbox_states: {
      mailbox_id: number;
      /** Both are encrypted. */
      imap_password: string | null;
      smtp_password: string | null;
      uid_validity: string | null;
      last_uid: Generated<number>;
      fetched_at: string | null;
      fetch_error: string | null;
    };
    email_statuses: OfContract & { name: string; active: boolean };
    email_filters: OfContract & {
      /** Null: everyone who has none of their own. */
      user_id: number | null;
      assigned_to: AssignedTo;
      only_unread: boolean;
      hide_automatic: boolean;
      next_action_id: number | null;
    };
    emails: OfContract & {
      mailbox_id: number;
      is_incoming: boolean;
      kind: EmailKind;
      /** Of an incoming mail, which is stored once however often it is fetched. */
      content_hash: string | null;
      message_id: string | null;
      /** The mails that it answers, oldest first. The last is its parent. */
      reference_ids: string[];
      thread_id: number;
      case_id: number | null;
      from_name: string | null;
      from_address: string;
      reply_to: string | null;
      to_addresses: string[];
      cc_addresses: string[];
      bcc_addresses: Generated<string[]>;
      subject: string;
      body_preview: string;
      /** When the sender says that it was written, or when ours was sent. */
      date: string | null;
      received_time: string;
      /** Its headers allow an automatic answer. */
      may_answer: Generated<boolean>;
      is_read: boolean;
      person_in_charge_id: number | null;
      assigned_by_id: number | null;
      next_action_id: number | null;
      locked_by_id: number | null;
      locked_until: string | null;
      sent_by_id: number | null;
      delivery: Delivery | null;
      attempts: Generated<number>;
      last_error: string | null;
    };
    email_bodies: {
      email_id: number;
      text: string;
      /** As it came. It is sanitised when it is read, so that a better sanitiser covers old mail too. */
      html: string | null;
      /** Attachment ids by Content-ID. */
      inline_files: Generated<Record<string, number>>;
    };
  }
}

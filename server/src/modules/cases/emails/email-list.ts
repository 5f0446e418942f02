import type { Permission } from '@precinct/shared-api';
import { type EmailRow, emailsApi, type EmailState } from '@precinct/shared-api/cases';
import { sql } from 'kysely';
import {
  type Actor,
  authorize,
  type Condition,
  type Context,
  defineList,
  given,
  lockRecord,
  type Place,
  refuse,
  scope,
  type Stored,
} from '../../../platform';

const REPLIED = sql`exists (
  select from emails reply
  where reply.thread_id = emails.thread_id and reply.id > emails.id and not reply.is_incoming and reply.kind = 'Message'
)`;

const STATE = sql<EmailState>`case
  when not emails.is_incoming then emails.delivery when not emails.is_read then 'Unread' when ${REPLIED} then 'Replied' else 'Read' end`;

/** The actor's own filter on the mail's contract, or else the one for everyone. Without either, all pass. */
const passesDefaultFilter = ({ id }: Actor): Condition => sql<boolean>`coalesce((
  select (not only_unread or not emails.is_read)
    and (not hide_automatic or emails.kind = 'Message')
    and (own.next_action_id is null or own.next_action_id is not distinct from emails.next_action_id)
    and case assigned_to
      when 'Me' then emails.person_in_charge_id is not distinct from ${id}::int
      when 'Nobody' then emails.person_in_charge_id is null
      when 'Me or nobody' then coalesce(emails.person_in_charge_id = ${id}, true)
      else true end
  from email_filters own where own.contract_id = emails.contract_id and coalesce(own.user_id = ${id}, true)
  order by own.user_id nulls last limit 1
), true)`;

/** A duty on part of a contract sees the mail of the cases there. Mail without a case needs a duty on the whole. */
export const emailList = defineList(
  emailsApi.list,
  ({ db, actor, now }, { contract_id, box, case_id, thread_id, use_default_filter }) =>
    db
      .selectFrom('emails')
      .innerJoin('contracts', 'contracts.id', 'emails.contract_id')
      .innerJoin('mailboxes', 'mailboxes.id', 'emails.mailbox_id')
      .leftJoin('cases', 'cases.id', 'emails.case_id')
      .leftJoin('properties', 'properties.id', 'cases.property_id')
      .leftJoin('users as person', 'person.id', 'emails.person_in_charge_id')
      .leftJoin('users as assigner', 'assigner.id', 'emails.assigned_by_id')
      .leftJoin('users as sender', 'sender.id', 'emails.sent_by_id')
      .leftJoin('users as locker', (join) =>
        join.onRef('locker.id', '=', 'emails.locked_by_id').on('emails.locked_until', '>', now.toISOString()),
      )
      .leftJoin('email_statuses as next', 'next.id', 'emails.next_action_id')
      .select([
        'emails.id',
        'emails.contract_id',
        'is_incoming',
        'emails.kind',
        'subject',
        'body_preview',
        'date',
        'received_time',
        'thread_id',
      ])
      .select([
        'case_id',
        'emails.person_in_charge_id',
        'next_action_id',
        'mailbox_id',
        'attempts',
        'last_error',
      ])
      .select([
        'time_zone',
        'mail_box',
        'mailboxes.name as mailbox_name',
        'case_number',
        'avenue_of_feedback',
        'lft',
        'next.name as next_action',
      ])
      .select([
        'person.name as person_in_charge',
        'assigner.name as assigned_by',
        'sender.name as sent_by',
        'locker.name as locked_by',
        'locker.id as locked_by_id',
      ])
      .select([
        STATE.as('status'),
        sql<string>`coalesce(from_name || ' <' || from_address || '>', from_address)`.as('from'),
        sql<string>`array_to_string(to_addresses, ', ')`.as('to'),
        sql<string | null>`nullif(array_to_string(cc_addresses, ', '), '')`.as('cc'),
        sql<
          EmailRow['assign_status']
        >`case when emails.person_in_charge_id is null then 'Unassigned' else 'Assigned' end`.as(
          'assign_status',
        ),
        sql<boolean>`locker.id is not null`.as('locked'),
      ])
      .where(
        scope(actor, 'email_management:read', {
          contract: 'emails.contract_id',
          subtree: (contains) => contains('properties.lft'),
        }),
      )
      .where(
        sql<boolean>`${given('emails.contract_id', contract_id)} and ${given('case_id', case_id)} and ${given('thread_id', thread_id)}`,
      )
      .$if(box !== undefined, (query) =>
        query
          .where('is_incoming', '=', box !== 'outbox')
          .where(given('mail_box', box === 'outbox' ? undefined : box)),
      )
      .$if(use_default_filter === true && box !== 'outbox', (query) =>
        query.where(passesDefaultFilter(actor)),
      ),
);

export const placeOf = ({ contract_id, lft }: EmailRow): Place => ({ contract_id, lft: lft ?? undefined });

export type StoredEmail = Stored<'emails'>;

/** Locks a mail that the actor may act on, and that nobody else is keeping. */
export async function lockEmail(
  ctx: Context,
  id: number,
  permission: Permission = 'email_management:update',
): Promise<StoredEmail> {
  authorize(ctx.actor, permission, placeOf(await emailList.one(ctx, { id })));
  const stored = await lockRecord(ctx, 'emails', { id });
  const { locked, locked_by, locked_by_id } = await emailList.one(ctx, { id });
  if (locked && locked_by_id !== ctx.actor.id) refuse(`${locked_by} is working on this mail`);
  return stored;
}

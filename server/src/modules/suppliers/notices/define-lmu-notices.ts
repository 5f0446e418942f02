import { eventTriggers, type NoticeSubject, type TriggerOf } from '@precinct/shared-api/notifications';
import type { LmuTopic } from '@precinct/shared-api/suppliers';
import { type Insertable, sql } from 'kysely';
import {
  actorIdOf,
  groupBy,
  queueMail,
  type Stored,
  type SystemContext,
  type Tables,
} from '../../../platform';
import { defineNotices, type Notice, type Notices } from '../../notifications';

export type LmuMessage = Omit<
  Insertable<Tables['lmu_notifications']>,
  'recipients' | 'sender_id' | 'sent_at'
>;

/** Each contact gets a mail of their own, so that none learns who else is in the book. */
export async function mailContacts(
  ctx: SystemContext,
  message: LmuMessage,
  contacts: { name: string; email: string }[],
): Promise<number> {
  const people = groupBy(contacts, ({ email }) => email).map(([first]) => first);
  for (const { email } of people)
    await queueMail(ctx, { to: email, subject: message.subject, body: message.body });
  const recipients = people.map(({ name, email }) => `${name} <${email}>`).join(', ');
  const sent = { ...message, recipients, sender_id: actorIdOf(ctx), sent_at: ctx.now.toISOString() };
  return (await ctx.db.insertInto('lmu_notifications').values(sent).returning('id').executeTakeFirstOrThrow())
    .id;
}

const HEARS = { Requests: 'hears_requests', Defects: 'hears_defects', Documents: 'hears_documents' } as const;

function contactsFor(
  { db }: SystemContext,
  topic: LmuTopic,
  { contract_id, property_id, supplier_id }: Notice,
): Promise<Stored<'lmu_contacts'>[]> {
  return db
    .selectFrom('lmu_contacts')
    .selectAll()
    .where((where) => where.and({ contract_id, active: true, [HEARS[topic]]: true }))
    .where(sql<boolean>`(supplier_id is null or supplier_id = ${supplier_id ?? 0})`)
    .where(
      sql<boolean>`(property_id is null or property_id = any(key_ids((select lft from properties where id = ${property_id ?? 0}))))`,
    )
    .orderBy('id')
    .execute();
}

interface ForContacts<Subject extends NoticeSubject> {
  topic: LmuTopic;
  /** Left out, all of the subject's. */
  triggers?: TriggerOf<Subject>[];
  /** The record's number, and the facts about it. Contacts may have no account, so the mail stands alone. */
  wording: (values: Notice<Subject>['values']) => {
    number: string | null;
    facts: Record<string, string | null>;
  };
}

/** Notices that go out by the templates, as all do, and also to the contacts of the LMU address book. */
export function defineLmuNotices<Subject extends NoticeSubject>(
  subject: Subject,
  describe: (ctx: SystemContext, ids: number[]) => Promise<Notice<Subject>[]>,
  { topic, triggers, wording }: ForContacts<Subject>,
): Notices<Subject> {
  const notices = defineNotices(subject, describe);
  return {
    ...notices,
    async send(ctx, trigger, ids, remark = null) {
      await notices.send(ctx, trigger, ids, remark);
      if (triggers && !triggers.includes(trigger)) return;
      for (const notice of await describe(ctx, ids)) {
        const contacts = await contactsFor(ctx, topic, notice);
        if (contacts.length === 0) continue;
        const { contract_id, property_id, supplier_id, page } = notice;
        const { number, facts } = wording(notice.values);
        const body = Object.entries({ ...facts, Remark: remark })
          .flatMap(([label, value]) => (value ? `${label}: ${value}` : []))
          .join('\n');
        await mailContacts(
          ctx,
          {
            contract_id,
            property_id,
            supplier_id,
            page,
            topic,
            subject: `${eventTriggers[trigger].name}: ${number}`,
            body,
          },
          contacts,
        );
      }
    },
  };
}

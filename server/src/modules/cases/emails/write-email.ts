import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import {
  actorIdOf,
  attachFiles,
  copyAttachments,
  insertRecord,
  type Letter,
  refuse,
  type Stored,
  type SystemContext,
} from '../../../platform';
import { queueEmail } from './deliver-email';
import type { StoredEmail } from './email-list';
import { preview } from './mail-text';

export type StoredMailbox = Stored<'mailboxes'>;
type About = Pick<Stored<'cases'>, 'id' | 'contract_id' | 'case_number'>;

interface Draft extends Omit<Letter, 'attachment_ids'> {
  mailbox: StoredMailbox;
  about?: About;
  /** The mail that it answers. */
  parent?: StoredEmail;
  isAutomatic?: boolean;
  files?: File[];
  /** Stored files, of which it gets copies. */
  attachment_ids?: number[];
}

export async function newThread({ db }: SystemContext): Promise<number> {
  return (
    await db.selectNoFrom(sql<number>`nextval('email_threads')::int`.as('id')).executeTakeFirstOrThrow()
  ).id;
}

export function mailboxWithId({ db }: SystemContext, id: number): Promise<StoredMailbox> {
  return db.selectFrom('mailboxes').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

/** The one that the case's mail last went through, or else the contract's first. */
export function mailboxOf(
  { db }: SystemContext,
  { id, contract_id }: About,
): Promise<StoredMailbox | undefined> {
  return db
    .selectFrom('mailboxes')
    .selectAll()
    .where((where) => where.and({ contract_id, active: true }))
    .orderBy(
      sql`(select max(id) from emails where case_id = ${id} and mailbox_id = mailboxes.id) desc nulls last, mail_box <> 'inbox', id`,
    )
    .executeTakeFirst();
}

export async function requireMailboxOf(ctx: SystemContext, about: About): Promise<StoredMailbox> {
  return (
    (await mailboxOf(ctx, about)) ??
    refuse('This contract has no active mailbox to send from. Add one in its email settings')
  );
}

export function lastMailFrom(
  { db }: SystemContext,
  caseId: number,
  address: string,
): Promise<StoredEmail | undefined> {
  return db
    .selectFrom('emails')
    .selectAll()
    .where((where) => where.and({ case_id: caseId, is_incoming: true, kind: 'Message' }))
    .where(sql<boolean>`${address} in (from_address, reply_to)`)
    .orderBy('id', 'desc')
    .executeTakeFirst();
}

/** Puts a mail in the outbox. It has its Message-ID from the start, so a retry after a crash is the same mail. */
export async function writeEmail(
  ctx: SystemContext,
  { mailbox, about, parent, isAutomatic = false, ...draft }: Draft,
): Promise<StoredEmail> {
  const subject = draft.subject.replace(/\s+/g, ' ');
  const text = mailbox.signature && !isAutomatic ? `${draft.body}\n\n-- \n${mailbox.signature}` : draft.body;
  const email = await insertRecord(ctx, 'emails', {
    contract_id: mailbox.contract_id,
    mailbox_id: mailbox.id,
    case_id: about?.id,
    is_incoming: false,
    is_read: true,
    from_name: mailbox.name,
    from_address: mailbox.address,
    to_addresses: draft.to,
    cc_addresses: draft.cc,
    bcc_addresses: draft.bcc,
    kind: isAutomatic ? 'Automatic' : 'Message',
    message_id: `<${randomUUID()}@${mailbox.address.split('@').at(-1)}>`,
    reference_ids: parent
      ? [...parent.reference_ids.slice(-20), ...(parent.message_id ? [parent.message_id] : [])]
      : [],
    thread_id: parent?.thread_id ?? (await newThread(ctx)),
    // An answer then finds its case even from a program that drops the headers.
    subject: about && !subject.includes(about.case_number) ? `${subject} [${about.case_number}]` : subject,
    body_preview: preview(draft.body),
    received_time: ctx.now.toISOString(),
    sent_by_id: isAutomatic ? null : actorIdOf(ctx),
    delivery: 'Kept',
  });
  await ctx.db.insertInto('email_bodies').values({ email_id: email.id, text }).execute();
  const owner = { attachable_type: 'emails', attachable_id: email.id };
  await attachFiles(
    ctx,
    owner,
    (draft.files ?? []).map((file) => ({ file, type: null })),
  );
  await copyAttachments(ctx, draft.attachment_ids ?? [], owner);
  await queueEmail(ctx, email.id, mailbox);
  return email;
}

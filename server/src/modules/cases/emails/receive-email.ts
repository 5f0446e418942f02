import { field } from '@precinct/shared-api';
import { sql } from 'kysely';
import { attachReceived, HOUR, insertRecord, type SystemContext, withoutActor } from '../../../platform';
import { announceCase, openCase } from '../open-case';
import type { StoredEmail } from './email-list';
import { findThread, type Thread } from './find-thread';
import { hearReply, noteEmail } from './hear-reply';
import { preview, shortened } from './mail-text';
import type { ParsedEmail } from './parse-email';
import { newThread, type StoredMailbox } from './write-email';

/** More than this from one sender in an hour stays in the box for a person to judge. */
const CASES_PER_SENDER_AND_HOUR = 10;

async function mayStartCase(
  { db, now }: SystemContext,
  mailbox: StoredMailbox,
  email: StoredEmail,
): Promise<boolean> {
  if (!mailbox.starts_cases || email.kind !== 'Message' || !email.from_address) return false;
  const since = new Date(now.getTime() - HOUR).toISOString();
  const isWelcome = sql<boolean>`
    exists (select from contracts where id = ${mailbox.contract_id} and status = 'Active')
    and not exists (select from mailboxes where address = ${email.from_address})
    and not exists (select from emails where thread_id = ${email.thread_id} and id <> ${email.id})
    and (select count(distinct case_id) from emails where from_address = ${email.from_address} and received_time > ${since}) < ${CASES_PER_SENDER_AND_HOUR}`;
  return (await db.selectNoFrom(isWelcome.as('may')).executeTakeFirstOrThrow()).may;
}

async function startCase(
  ctx: SystemContext,
  mailbox: StoredMailbox,
  email: StoredEmail,
  text: string,
): Promise<void> {
  const { contract_id, property_id, service_category_id } = mailbox;
  if (!property_id) return;
  const state = await openCase(
    ctx,
    {
      contract_id,
      property_id,
      service_category_id,
      avenue_of_feedback: 'Email',
      requestor_name: email.from_name,
      requestor_email: field.email.safeParse(email.reply_to ?? email.from_address).data ?? null,
      feedback_detail: shortened(
        [email.subject, text.trim()].filter(Boolean).join('\n\n') || 'A mail without words',
        4000,
      ),
    },
    `Logged from a mail to ${mailbox.address}`,
  );
  await ctx.db.updateTable('emails').set({ case_id: state.id }).where('id', '=', email.id).execute();
  await noteEmail(ctx, state.id, email);
  await announceCase(ctx, state);
}

async function store(
  ctx: SystemContext,
  mailbox: StoredMailbox,
  { text, html, files, ...mail }: ParsedEmail,
  thread: Thread,
): Promise<StoredEmail> {
  const { person_in_charge_id, assigned_by_id } =
    (await ctx.db
      .selectFrom('emails')
      .selectAll()
      .where('thread_id', '=', thread.thread_id ?? 0)
      .where('is_incoming', '=', true)
      .orderBy('id', 'desc')
      .executeTakeFirst()) ?? {};
  const email = await insertRecord(ctx, 'emails', {
    ...mail,
    contract_id: mailbox.contract_id,
    mailbox_id: mailbox.id,
    is_incoming: true,
    is_read: false,
    case_id: thread.case_id,
    person_in_charge_id,
    assigned_by_id,
    thread_id: thread.thread_id ?? (await newThread(ctx)),
    body_preview: preview(text),
    received_time: ctx.now.toISOString(),
  });
  const inline = new Map<string, number>();
  for (const { name, content, contentId } of files) {
    const { id } = await attachReceived(
      ctx,
      { attachable_type: 'emails', attachable_id: email.id },
      name,
      content,
    );
    if (contentId) inline.set(contentId, id);
  }
  await ctx.db
    .insertInto('email_bodies')
    .values({ email_id: email.id, text, html, inline_files: Object.fromEntries(inline) })
    .execute();
  return email;
}

/** Stores a mail with all that follows from it, inside the caller's transaction. It answers false if the mailbox has it already. */
export async function receiveEmail(
  system: SystemContext,
  mailbox: StoredMailbox,
  mail: ParsedEmail,
): Promise<boolean> {
  const ctx = withoutActor(system);
  // A mail and its answer, or two copies of one, must see each other.
  await sql`select pg_advisory_xact_lock(hashtext('receive email'), ${mailbox.contract_id})`.execute(ctx.db);
  const copies = await ctx.db
    .selectFrom('emails')
    .selectAll()
    .where(sql<boolean>`mailbox_id in (select id from mailboxes where contract_id = ${mailbox.contract_id})`)
    .where('content_hash', '=', mail.content_hash)
    .execute();
  if (copies.some(({ mailbox_id }) => mailbox_id === mailbox.id)) return false;

  const thread: Thread = copies[0] ?? (await findThread(ctx, mailbox.contract_id, mail));
  const email = await store(ctx, mailbox, mail, thread);
  if (copies.length > 0) return true;
  if (email.kind === 'Bounce' && thread.answered) {
    await ctx.db
      .updateTable('emails')
      .set({ delivery: 'Bounced', last_error: email.body_preview })
      .where('id', '=', thread.answered.id)
      .execute();
  }
  if (email.case_id) await hearReply(ctx, email.case_id, email);
  else if (await mayStartCase(ctx, mailbox, email)) await startCase(ctx, mailbox, email, mail.text);
  return true;
}

import type { BulkResult, ParsedInputOf } from '@precinct/shared-api';
import type { emailsApi } from '@precinct/shared-api/cases';
import { type EmailRow, openCaseStatuses } from '@precinct/shared-api/cases';
import { sql } from 'kysely';
import {
  anywhere,
  authorize,
  type Context,
  eachOrSkip,
  isStaff,
  lockRecord,
  logActivity,
  notFound,
  refuse,
  scope,
  STAFF_ONLY,
  whyNotAllowed,
} from '../../../platform';
import { caseList } from '../case-list';
import { changeCase } from '../change-case';
import { lockCase } from '../lock-case';
import { queueEmail } from './deliver-email';
import { emailList, lockEmail, placeOf } from './email-list';
import { mailboxWithId, requireMailboxOf, type StoredMailbox, writeEmail } from './write-email';

/** The newest message that came in after this mail, in its thread or on its case. */
export async function newerThan(
  ctx: Context,
  { id, thread_id, case_id }: Pick<EmailRow, 'id' | 'thread_id' | 'case_id'>,
): Promise<EmailRow | null> {
  const newer = await ctx.db
    .selectFrom('emails')
    .select('id')
    .where(
      sql<boolean>`is_incoming and kind = 'Message' and id > ${id} and (thread_id = ${thread_id} or case_id = ${case_id ?? 0})`,
    )
    .where(sql<boolean>`content_hash is distinct from (select content_hash from emails where id = ${id})`)
    .orderBy('id', 'desc')
    .executeTakeFirst();
  return newer ? emailList.one(ctx, newer) : null;
}

/** A mailbox on a contract where the actor has a duty. */
export async function requireMailbox(ctx: Context, id: number): Promise<StoredMailbox> {
  const inScope = scope(ctx.actor, 'email_management:read', { contract: 'contract_id', subtree: anywhere });
  const mailbox =
    (await ctx.db
      .selectFrom('mailboxes')
      .selectAll()
      .where('id', '=', id)
      .where(inScope)
      .executeTakeFirst()) ?? notFound('mailbox');
  return mailbox.active ? mailbox : refuse(`${mailbox.name} is not active`, 'mailbox_id');
}

/** As a reply is offered before anything is typed. Sent so, it would count as the case's response. */
const onlyQuotes = (body: string): boolean =>
  body.split('\n').every((line) => /^(>|On .* wrote:$|$)/.test(line.trim()));

export async function sendEmail(
  ctx: Context,
  input: ParsedInputOf<typeof emailsApi.send>,
): Promise<{ id: number }> {
  const { reply_to_id, case_id, mailbox_id, remark, seen_email_id, ...letter } = input;
  const parent = reply_to_id ? await lockEmail(ctx, reply_to_id, 'email_management:create') : undefined;
  if (parent && letter.files.length === 0 && onlyQuotes(letter.body))
    refuse('Write your reply above the quoted mail', 'body');
  const newer = parent && (await newerThan(ctx, parent));
  if (newer && newer.id !== seen_email_id)
    refuse(`A newer mail has come from ${newer.from}. Read it before you answer`);

  const caseId = parent ? parent.case_id : case_id;
  const row = caseId ? await caseList.one(ctx, { id: caseId }) : undefined;
  const mailboxId = mailbox_id ?? parent?.mailbox_id;
  const mailbox = mailboxId
    ? await requireMailbox(ctx, mailboxId)
    : await requireMailboxOf(ctx, row ?? refuse('Choose a mailbox to send from', 'mailbox_id'));
  if (mailbox.contract_id !== ((row ?? parent)?.contract_id ?? mailbox.contract_id))
    refuse("Choose one of this contract's mailboxes", 'mailbox_id');
  authorize(ctx.actor, 'email_management:create', row ?? { contract_id: mailbox.contract_id });
  if (!isStaff(ctx.actor)) refuse(STAFF_ONLY);

  const about = row && (await lockCase(ctx, { id: row.id }));
  const email = await writeEmail(ctx, { ...letter, mailbox, about, parent });
  if (parent)
    await ctx.db
      .updateTable('emails')
      .set({ is_read: true, locked_by_id: null, locked_until: null })
      .where('id', '=', parent.id)
      .execute();
  if (about) {
    await logActivity(ctx, 'cases', about.id, {
      action: `Mail to ${letter.to.join(', ')}`,
      remark: remark ?? email.body_preview,
      isInternal: true,
      emailId: email.id,
    });
    const isResponse =
      !about.responded_at &&
      openCaseStatuses.includes(about.status) &&
      letter.to.includes(about.requestor_email ?? '');
    if (isResponse) await changeCase(ctx, about, { responded_at: ctx.now.toISOString() });
  }
  return email;
}

export async function resendEmails(
  ctx: Context,
  { email_ids, ...selection }: ParsedInputOf<typeof emailsApi.resend>,
): Promise<BulkResult> {
  const whyNot = (row: EmailRow): string | undefined =>
    row.is_incoming
      ? 'It is incoming mail'
      : row.status === 'Queued'
        ? 'It is being sent'
        : whyNotAllowed(ctx.actor, 'email_management:create', placeOf(row));
  return emailList.bulk(ctx, email_ids ? { ids: email_ids } : selection, {
    whyNot,
    run: (rows) =>
      eachOrSkip(
        ctx,
        rows,
        ({ subject }) => subject,
        async ({ id, mailbox_id, case_id, to }) => {
          if ((await lockRecord(ctx, 'emails', { id })).delivery === 'Queued') refuse('It is being sent');
          if (!(await queueEmail(ctx, id, await mailboxWithId(ctx, mailbox_id))))
            refuse("No mail server is set up. Add one to the mailbox, or in the installation's settings");
          if (case_id)
            await logActivity(ctx, 'cases', case_id, {
              action: `Mail to ${to} sent again`,
              isInternal: true,
              emailId: id,
            });
        },
      ),
  });
}

import { sql } from 'kysely';
import { logActivity, refuse, type Stored, type SystemContext, updateAll } from '../../../platform';
import type { StoredEmail } from './email-list';
import type { ParsedEmail } from './parse-email';

export interface Thread {
  thread_id?: number;
  case_id: number | null;
  /** Ours, which this mail answers directly. */
  answered?: StoredEmail;
}

/** By its parent, then by its references from newest to oldest, then by an answer that came first, then by a case number in its subject. */
export async function findThread(
  { db }: SystemContext,
  contractId: number,
  mail: ParsedEmail,
): Promise<Thread> {
  const { reference_ids, message_id, subject } = mail;
  const emails = db.selectFrom('emails').selectAll().where('contract_id', '=', contractId);
  const earlier = await emails
    .where(sql<boolean>`message_id = any(${reference_ids})`)
    .orderBy(sql`array_position(${reference_ids}::text[], message_id) desc, id desc`)
    .executeTakeFirst();
  const related =
    earlier ??
    (message_id
      ? await emails
          .where(sql<boolean>`reference_ids @> array[${message_id}]::text[]`)
          .orderBy('id')
          .executeTakeFirst()
      : undefined);

  const numbers = subject.toUpperCase().match(/\bCS-\d{4}-\d+\b/g) ?? [];
  const named = related?.case_id
    ? undefined
    : await db
        .selectFrom('cases')
        .select('id')
        .where('contract_id', '=', contractId)
        .where(sql<boolean>`case_number = any(${numbers})`)
        .orderBy(sql`array_position(${numbers}::text[], case_number::text) desc`)
        .executeTakeFirst();
  return {
    thread_id: related?.thread_id,
    case_id: related?.case_id ?? named?.id ?? null,
    answered: earlier?.is_incoming === false ? earlier : undefined,
  };
}

/** Moves a mail's whole thread to a case, or with none, off its case. */
export async function linkThread(
  ctx: SystemContext,
  email: StoredEmail,
  to: Stored<'cases'> | null,
): Promise<void> {
  if (to && to.contract_id !== email.contract_id)
    refuse('The case and the mail belong to different contracts', 'case_id');
  await updateAll(ctx, 'emails', sql<boolean>`thread_id = ${email.thread_id}`, { case_id: to?.id ?? null });
  const entry = { remark: email.subject || null, isInternal: true };
  if (email.case_id)
    await logActivity(ctx, 'cases', email.case_id, {
      ...entry,
      action: `Mail from ${email.from_address} taken off`,
    });
  if (to)
    await logActivity(ctx, 'cases', to.id, {
      ...entry,
      action: `Mail from ${email.from_address} linked`,
      emailId: email.id,
    });
}

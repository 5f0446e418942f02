import { type CaseStatus, doneCaseStatuses, nltMoves } from '@precinct/shared-api/cases';
import { logActivity, type SystemContext } from '../../../platform';
import { endPause } from '../case-clock';
import { caseNotices } from '../case-notices';
import { changeCase } from '../change-case';
import { lockCase, type LockedCase } from '../lock-case';
import type { StoredEmail } from './email-list';

/** The team is anyone who answers in the escalation's thread, or whom it went to. */
async function isFromTeam(
  { db }: SystemContext,
  { escalation_email_id }: LockedCase,
  email: StoredEmail,
): Promise<boolean> {
  const sent = await db
    .selectFrom('emails')
    .selectAll()
    .where('id', '=', escalation_email_id)
    .executeTakeFirst();
  return (
    sent !== undefined &&
    (sent.thread_id === email.thread_id ||
      [...sent.to_addresses, ...sent.cc_addresses].includes(email.from_address))
  );
}

/** A requestor who writes again reopens what was done, and ends a pause. A duplicate does so for its parent. */
async function hearRequestor(ctx: SystemContext, own: LockedCase): Promise<void> {
  const state = own.parent_case_id ? await lockCase(ctx, { id: own.parent_case_id }) : own;
  if (doneCaseStatuses.includes(state.status) || state.status === 'Closed') {
    const remark = `The requestor of ${own.case_number} wrote again`;
    await changeCase(ctx, state, { status: state.is_nlt ? 'Open' : 'In Progress' }, { remark });
  } else if (own.paused_at) {
    await changeCase(ctx, own, await endPause(ctx, own));
    await logActivity(ctx, 'cases', own.id, { action: 'SLA clock resumed', isInternal: true });
  }
}

const actionOf = ({ kind, from_address }: StoredEmail): string =>
  `${kind === 'Message' ? 'Mail' : kind} from ${from_address}`;

export function noteEmail(ctx: SystemContext, caseId: number, email: StoredEmail): Promise<void> {
  const remark = email.body_preview || null;
  return logActivity(ctx, 'cases', caseId, {
    action: actionOf(email),
    remark,
    isInternal: true,
    emailId: email.id,
  });
}

/** Every mail is noted on its case. Only one that a person wrote changes anything. */
export async function hearReply(ctx: SystemContext, caseId: number, email: StoredEmail): Promise<void> {
  const state = await lockCase(ctx, { id: caseId });
  await noteEmail(ctx, caseId, email);
  if (email.kind !== 'Message') return;

  const waits: readonly CaseStatus[] = nltMoves['ST Replied'];
  if (state.requestor_email && [email.from_address, email.reply_to].includes(state.requestor_email))
    await hearRequestor(ctx, state);
  else if (waits.includes(state.status) && !state.parent_case_id && (await isFromTeam(ctx, state, email)))
    await changeCase(ctx, state, { status: 'ST Replied' });
  await caseNotices.send(
    ctx,
    'case_replied',
    [caseId],
    email.body_preview || email.subject || actionOf(email),
  );
}

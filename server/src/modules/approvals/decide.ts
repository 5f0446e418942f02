import { approvalDocuments, type Decision } from '@precinct/shared-api/approvals';
import { type Context, defineEvent, lockRecord, logActivity, refuse, updateRecord } from '../../platform';
import { approvalNotices } from './approval-notices';
import { type PendingStep, pendingStepOf } from './read-requests';
import { type DocumentKey, endRequest } from './submit';

export interface Verdict {
  decision: Decision;
  remark: string | null;
}

/** After a request's last level has approved, or any has rejected. The document is locked. */
export const approvalDecided = defineEvent<DocumentKey & Verdict>();

function describe({ label, sequence, is_override, on_behalf_of }: PendingStep, decision: Decision): string {
  const how = is_override ? ", by a super user's override" : on_behalf_of ? ', by a stand-in' : '';
  return `${label} ${decision.toLowerCase()} at level ${sequence}${how}`;
}

/** Decides the level that waits, and answers why not if the actor cannot. With `stepId`, it must be that level. */
export async function tryToDecide(
  ctx: Context,
  document: DocumentKey,
  { decision, remark }: Verdict,
  stepId?: number,
): Promise<string | undefined> {
  if (decision === 'Rejected' && !remark) refuse('Give a reason for rejecting', 'remark');
  const { document_type, document_id } = document;
  const { table } = approvalDocuments[document_type];
  // The document's own actions take this lock too, so that deciding, editing and cancelling go one at a time.
  await lockRecord(ctx, table, { id: document_id });
  const step = await pendingStepOf(ctx, document);
  if (!step || (stepId !== undefined && step.id !== stepId))
    return stepId ? 'It has been decided or changed since you opened it' : 'Nothing on it waits for approval';
  if (step.why_not) return step.why_not;

  const { is_override, on_behalf_of, approval_request_id } = step;
  await updateRecord(
    ctx,
    'approval_steps',
    { id: step.id },
    {
      status: decision,
      remark,
      is_override,
      on_behalf_of,
      decided_by: ctx.actor.id,
      decided_at: ctx.now.toISOString(),
    },
  );
  await logActivity(ctx, table, document_id, { action: describe(step, decision), remark, isInternal: true });
  const next = await ctx.db
    .selectFrom('approval_steps')
    .select('id')
    .where((where) => where.and({ approval_request_id, sequence: step.sequence + 1 }))
    .executeTakeFirst();
  if (next && decision === 'Approved') {
    await updateRecord(ctx, 'approval_steps', next, { status: 'Pending' });
    return void (await approvalNotices.send(ctx, 'approval_requested', [approval_request_id], remark));
  }
  await endRequest(ctx, approval_request_id, decision);
  await approvalNotices.send(
    ctx,
    decision === 'Approved' ? 'approval_approved' : 'approval_rejected',
    [approval_request_id],
    remark,
  );
  await approvalDecided.publish(ctx, { document_type, document_id, decision, remark });
}

/** The caller has checked that the document is in scope. */
export async function decideOn(
  ctx: Context,
  document: DocumentKey,
  verdict: Verdict,
  stepId?: number,
): Promise<void> {
  const reason = await tryToDecide(ctx, document, verdict, stepId);
  if (reason) refuse(reason);
}

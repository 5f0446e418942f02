import type { ParsedInputOf } from '@precinct/shared-api';
import { caseMoves, type casesApi, type CaseStatus } from '@precinct/shared-api/cases';
import { authorize, type Context, lockRecord, logActivity, refuse, updateRecord } from '../../platform';
import { caseList } from './case-list';
import { liveOrdersOf } from './case-orders';

export async function moveCase(
  ctx: Context,
  { id, status, remark }: ParsedInputOf<typeof casesApi.setStatus>,
): Promise<void> {
  const row = await caseList.one(ctx, { id });
  authorize(ctx.actor, 'case_management:update', row);
  if (status === 'Cancelled') authorize(ctx.actor, 'case_management:allow_cancel_case', row);

  const { status: from } = await lockRecord(ctx, 'cases', { id });
  const starts: readonly CaseStatus[] = caseMoves[status];
  if (!starts.includes(from)) refuse(`A case that is ${from} cannot become ${status}`);
  if (status === 'Cancelled' && !remark) refuse('Give a reason', 'remark');
  const waiting = (await liveOrdersOf(ctx, id)).find(({ isDone }) => !isDone);
  if (waiting) refuse(`${waiting.order_number} is still open. Verify or cancel it first`);

  await updateRecord(
    ctx,
    'cases',
    { id },
    { status, ...(status === 'Completed' && { completed_at: ctx.now.toISOString() }) },
  );
  await logActivity(ctx, 'cases', id, { action: status, remark });
}

import type { ParsedInputOf } from '@precinct/shared-api';
import type { hotButtonsApi } from '@precinct/shared-api/cases';
import { type CaseStatus, hotButtonMoves, openCaseStatuses } from '@precinct/shared-api/cases';
import type { OrderStatus } from '@precinct/shared-api/orders';
import {
  authorize,
  type Context,
  lockRecord,
  logActivity,
  ofType,
  refuse,
  remarksOf,
  updateRecord,
} from '../../../platform';
import { hotButtonList } from './hot-button-list';
import { noteOnCases, noteOnOrder } from './links';
import { tell } from './owners';
import { addRemark } from './save-hot-button';

const FINISHED_ORDERS: OrderStatus[] = ['Verified', 'Closed', 'Cancelled'];

async function refuseOpenWork(
  { db }: Context,
  orderId: number | null,
  cases: { case_number: string; status: CaseStatus }[],
): Promise<void> {
  const order = await db
    .selectFrom('orders')
    .select('order_number')
    .where('id', '=', orderId ?? 0)
    .where('order_status', 'not in', FINISHED_ORDERS)
    .executeTakeFirst();
  const open =
    order?.order_number ?? cases.find(({ status }) => openCaseStatuses.includes(status))?.case_number;
  if (open) refuse(`${open} is still open. Finish it or unlink it first`);
}

export async function moveHotButton(
  ctx: Context,
  { id, status, remark }: ParsedInputOf<typeof hotButtonsApi.setStatus>,
): Promise<{ id: number }> {
  authorize(ctx.actor, 'case_hot_button:allow_change_status', await hotButtonList.one(ctx, { id }));
  const before = await lockRecord(ctx, 'hot_buttons', { id });
  if (!hotButtonMoves[before.status].includes(status))
    refuse(`A hot-button case that is ${before.status} cannot become ${status}`);

  const cases = await ctx.db
    .selectFrom('cases')
    .innerJoin('hot_button_links as link', 'link.case_id', 'cases.id')
    .select(['cases.id', 'case_number', 'status'])
    .where('hot_button_id', '=', id)
    .orderBy('cases.id')
    .execute();
  const isReopened = before.status === 'Completed' && status === 'In Progress';
  if (isReopened && !remark) refuse('Give a reason', 'remark');
  if (status !== 'In Progress') await refuseOpenWork(ctx, before.work_order_id, cases);
  if (status === 'Completed') {
    await addRemark(ctx, id, 'CaseActionTaken', remark);
    if (ofType(await remarksOf(ctx, 'hot_buttons', id), 'CaseActionTaken').length === 0)
      refuse('Say what action was taken', 'remark');
  }

  await updateRecord(
    ctx,
    'hot_buttons',
    { id },
    {
      status,
      ...(status === 'Completed' && { completion_rate: 100, completed_at: ctx.now.toISOString() }),
      ...(isReopened && { completed_at: null }),
    },
  );
  await logActivity(ctx, 'hot_buttons', id, { action: isReopened ? 'Reopened' : status, remark });
  const news = `is ${isReopened ? 'reopened' : status}`;
  await noteOnCases(ctx, cases, `Hot-button case ${before.case_number} ${news}`);
  await noteOnOrder(ctx, before.work_order_id, `Hot-button case ${before.case_number} ${news}`);
  await tell(ctx, before.user_id, before, news);
  return { id };
}

import { type CaseStatus, openCaseStatuses } from '@precinct/shared-api/cases';
import { type OrderStatus, unissuedOrderStatuses } from '@precinct/shared-api/orders';
import { lockRecord, logActivity, refuse, type Subscription, updateRecord } from '../../platform';
import { orderMoved, orderProposed } from '../orders';
import { caseList } from './case-list';
import { liveOrdersOf } from './case-orders';

const FOLLOWED: readonly OrderStatus[] = ['Pending Approval', 'Rejected', 'Issued', 'Verified', 'Cancelled'];

function statusFor(orders: { isIssued: boolean; isDone: boolean }[]): CaseStatus {
  if (!orders.some(({ isIssued }) => isIssued)) return 'In Progress';
  return orders.every(({ isDone }) => isDone) ? 'Completed' : 'RWO Issued';
}

/** A case completes when all its live orders are verified, and is in progress again when the last is cancelled. */
export const followOrders: Subscription[] = [
  orderProposed.subscribe(async (ctx, { case_id: id, contract_id }) => {
    if (id === null) return;
    const source = await caseList.one(ctx, { id });
    if (source.contract_id !== contract_id) refuse('The case belongs to another contract', 'case_id');
    const { status } = await lockRecord(ctx, 'cases', { id });
    if (!openCaseStatuses.includes(status))
      refuse(`${source.case_number} is ${status}, so it can have no new order`);
  }),

  orderMoved.subscribe(async (ctx, { order: { case_id: id, order_number, order_status } }) => {
    if (id === null || !FOLLOWED.includes(order_status)) return;
    const { status: before } = await lockRecord(ctx, 'cases', { id });
    await logActivity(ctx, 'cases', id, {
      action: `${order_number} ${order_status.toLowerCase()}`,
      isInternal: unissuedOrderStatuses.includes(order_status),
    });

    const status = statusFor(await liveOrdersOf(ctx, id));
    if (status === before || before === 'Closed' || before === 'Cancelled') return;
    await updateRecord(
      ctx,
      'cases',
      { id },
      { status, completed_at: status === 'Completed' ? ctx.now.toISOString() : null },
    );
    if (status !== 'RWO Issued') await logActivity(ctx, 'cases', id, { action: status });
  }),
];

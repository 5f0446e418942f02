import { type CaseStatus, openCaseStatuses } from '@precinct/shared-api/cases';
import { type OrderStatus, unissuedOrderStatuses } from '@precinct/shared-api/orders';
import { logActivity, refuse, type Subscription } from '../../platform';
import { orderMoved, orderProposed } from '../orders';
import { caseList } from './case-list';
import { liveOrdersOf } from './case-orders';
import { changeCase } from './change-case';
import { lockCase, refuseIfDuplicate } from './lock-case';

const FOLLOWED: readonly OrderStatus[] = ['Pending Approval', 'Rejected', 'Issued', 'Verified', 'Cancelled'];

function statusFor(orders: { isIssued: boolean; isDone: boolean }[]): CaseStatus {
  if (!orders.some(({ isIssued }) => isIssued)) return 'In Progress';
  return orders.every(({ isDone }) => isDone) ? 'Completed' : 'RWO Issued';
}

/**
 * A case completes when all its live orders are verified, and is in progress again when the last is cancelled. An NLT
 * case only notes them.
 */
export const followOrders: Subscription[] = [
  orderProposed.subscribe(async (ctx, { case_id: id, contract_id }) => {
    if (id === null) return;
    const source = await caseList.one(ctx, { id });
    if (source.contract_id !== contract_id) refuse('The case belongs to another contract', 'case_id');
    const locked = await lockCase(ctx, { id });
    refuseIfDuplicate(locked);
    if (!openCaseStatuses.includes(locked.status))
      refuse(`${source.case_number} is ${locked.status}, so it can have no new order`);
  }),

  orderMoved.subscribe(async (ctx, { order: { case_id: id, order_number, order_status, ...order } }) => {
    if (id === null) return;
    let state = await lockCase(ctx, { id });
    const attended_at = order.attended_at ?? order.completed_date;
    if (attended_at && !state.attended_at) state = await changeCase(ctx, state, { attended_at });
    if (!FOLLOWED.includes(order_status)) return;
    await logActivity(ctx, 'cases', id, {
      action: `${order_number} ${order_status.toLowerCase()}`,
      isInternal: unissuedOrderStatuses.includes(order_status),
    });
    if (state.is_nlt || state.parent_case_id || state.status === 'Closed' || state.status === 'Cancelled')
      return;
    const status = statusFor(await liveOrdersOf(ctx, id));
    if (status !== state.status)
      await changeCase(ctx, state, { status }, { isLogged: status === 'RWO Issued' });
  }),
];

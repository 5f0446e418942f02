import { orderApprovalsApi } from '@precinct/shared-api/orders';
import { sql } from 'kysely';
import {
  defineList,
  isStaff,
  lockRecord,
  logActivity,
  type Route,
  route,
  type Subscription,
  updateRecord,
} from '../../platform';
import { approvalDecided, decideOn, stepRows } from '../approvals';
import { endVariation, pendingVariation } from './lines/variations';
import { asDocument } from './lock-order';
import { orderList } from './order-list';
import { issueOrder, setStatus } from './submit-order';

/** An order has one request at a time: for a variation, for an emergency that is issued already, or to be issued. */
export const followApprovals: Subscription = approvalDecided.subscribe(
  async (ctx, { document_type, document_id: id, decision, remark }) => {
    if (document_type !== asDocument({ id }).document_type) return;
    const order = await lockRecord(ctx, 'orders', { id });
    // The approval log is for staff, so a supplier that raised the order is told here.
    if (decision === 'Rejected' && order.is_by_supplier)
      await logActivity(ctx, 'orders', id, { action: 'Not approved', remark });
    const variation = await pendingVariation(ctx, id);
    if (variation) await endVariation(ctx, variation, decision);
    else if (order.issued_at !== null)
      await updateRecord(ctx, 'orders', { id }, { emergency_approval: decision });
    else await (decision === 'Approved' ? issueOrder(ctx, order) : setStatus(ctx, order, 'Rejected'));
  },
);

const logList = defineList(orderApprovalsApi.log, ({ db, actor }, { order_id }) =>
  stepRows(db, asDocument({ id: order_id })).where(sql.lit(isStaff(actor))),
);

export const orderApprovalRoutes: Route[] = [
  route(orderApprovalsApi.log, async (ctx, input) => {
    await orderList.one(ctx, { id: input.order_id });
    return logList.page(ctx, input);
  }),

  route(orderApprovalsApi.decide, async (ctx, { order_id: id, step_id, ...verdict }) => {
    await decideOn(ctx, asDocument(await orderList.one(ctx, { id })), verdict, step_id);
    return { id };
  }),
];

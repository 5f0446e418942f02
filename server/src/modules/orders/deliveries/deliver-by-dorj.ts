import { formatDate } from '@precinct/shared-api';
import { workingOrderStatuses } from '@precinct/shared-api/orders';
import { type Context, lockRecord, refuse, type Stored, type Subscription } from '../../../platform';
import { pendingVariation } from '../lines/variations';
import { applyMove } from '../move-order';
import { linesSettled, type StoredOrder } from '../order-events';
import { deliverInstead, isDeliveredInFull } from './deliver';

interface Dorj {
  number: string;
  date: string;
  lines: { order_item_id: number; delivered_quantity: string }[];
}

/** Writes an endorsed DORJ's delivery order. The caller holds the order's lock. */
export async function deliverByDorj(
  ctx: Context,
  order: StoredOrder,
  { number, date, lines }: Dorj,
): Promise<Stored<'delivery_orders'>> {
  const { order_number, order_status } = order;
  if (!workingOrderStatuses.includes(order_status) && order_status !== 'Completed')
    refuse(`${order_number} is ${order_status}, so it takes no more deliveries`);
  return deliverInstead(
    ctx,
    order,
    { source: 'DORJ', lines, do_ref_number: number },
    `DORJ ${number} of ${formatDate(date)}`,
  );
}

/**
 * An order that DORJs deliver needs nobody's word once they have delivered all of it. If its supplier has not completed
 * it, its clock stops at `reportedAt`, so that the wait for an endorsement is not counted against the supplier.
 */
export async function verifyIfDelivered(
  ctx: Context,
  id: number,
  reportedAt = ctx.now.toISOString(),
): Promise<void> {
  const order = await lockRecord(ctx, 'orders', { id });
  const isWorking = workingOrderStatuses.includes(order.order_status);
  if (!order.needs_dorj || (!isWorking && order.order_status !== 'Completed')) return;
  if (!(await isDeliveredInFull(ctx, id)) || (await pendingVariation(ctx, id))) return;
  const byThen = (time: string | null): string =>
    time && Date.parse(time) < Date.parse(reportedAt) ? time : reportedAt;
  const times = {
    responded_at: byThen(order.responded_at),
    attended_at: byThen(order.attended_at),
    completed_date: reportedAt,
  };
  const completed = isWorking ? await applyMove(ctx, order, 'Completed', { changes: times }) : order;
  await applyMove(ctx, completed, 'Verified', { remark: 'Endorsed DORJs have delivered it in full' });
}

export const verifyVariedOrders: Subscription = linesSettled.subscribe((ctx, { order_id }) =>
  verifyIfDelivered(ctx, order_id),
);

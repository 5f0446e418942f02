import { formatMoney } from '@precinct/shared-api';
import { workingOrderStatuses } from '@precinct/shared-api/orders';
import {
  type Context,
  insertRecord,
  insertRecords,
  lockRecord,
  logActivity,
  refuse,
  type Stored,
  updateRecord,
} from '../../../platform';
import { withdrawApproval } from '../../approvals';
import { deliverInFull, hasOwnDeliveries, takeBackFullDelivery } from '../deliveries/deliver';
import { asDocument, type LockedOrder } from '../lock-order';
import { linesSettled, orderCommitted } from '../order-events';
import { requestApproval } from '../submit-order';
import { applyLines, checkDelivered, storedLines } from './apply-lines';
import { planLines, totalAfter, type WantedLine } from './plan-lines';

type Variation = Stored<'order_variations'>;

export function pendingVariation({ db }: Context, orderId: number): Promise<Variation | undefined> {
  return db
    .selectFrom('order_variations')
    .selectAll()
    .where('order_id', '=', orderId)
    .where('status', '=', 'Pending')
    .executeTakeFirst();
}

/** Its approval is that of the order's whole new total, so it also stands for a rejected emergency's. */
async function applyVariation(ctx: Context, { id, order_id, number, reason }: Variation): Promise<void> {
  const changes = await ctx.db
    .selectFrom('order_variation_lines')
    .selectAll()
    .where('order_variation_id', '=', id)
    .orderBy('id')
    .execute();
  const wasDelivered = await takeBackFullDelivery(ctx, order_id);
  const order = await applyLines(ctx, await lockRecord(ctx, 'orders', { id: order_id }), changes);
  if (wasDelivered) await deliverInFull(ctx, order);
  if (order.emergency_approval === 'Rejected')
    await updateRecord(ctx, 'orders', { id: order_id }, { emergency_approval: 'Approved' });
  await logActivity(ctx, 'orders', order_id, {
    action: `Variation ${number} makes the total ${formatMoney(order.total)}`,
    remark: reason,
  });
}

export async function endVariation(
  ctx: Context,
  variation: Variation,
  status: 'Approved' | 'Rejected' | 'Withdrawn',
): Promise<void> {
  await updateRecord(ctx, 'order_variations', { id: variation.id }, { status });
  if (status === 'Approved') await applyVariation(ctx, variation);
  await linesSettled.publish(ctx, variation);
}

/** The new total goes along the whole route, so that an order cannot grow past a limit in small steps. */
export async function varyOrder(
  ctx: Context,
  order: LockedOrder,
  reason: string,
  wanted: WantedLine[],
): Promise<void> {
  const { id, order_status, total } = order;
  const isCorrecting = order.emergency_approval === 'Rejected' && order_status === 'Completed';
  const awaitsDorjs = order.needs_dorj && order_status === 'Completed';
  if (!workingOrderStatuses.includes(order_status) && !isCorrecting && !awaitsDorjs)
    refuse(`An order that is ${order_status} takes no variation`);
  if (order.emergency_approval === 'Pending')
    refuse('Wait for the decision on this emergency order before varying it');
  if (await pendingVariation(ctx, id)) refuse('A variation waits for approval already. Withdraw it first');
  if (wanted.length === 0) refuse('Keep at least one line, or cancel the order', 'lines');

  const stored = await storedLines(ctx, id);
  const changes = await planLines(ctx, { key: { ...order, date: order.order_issue_date }, stored, wanted });
  if (changes.length === 0) refuse('Change, add or remove a line', 'lines');
  // What completing the order assumed follows the new lines. What was logged does not.
  if (!isCorrecting || (await hasOwnDeliveries(ctx, id))) checkDelivered(stored, changes);
  const { count } = await ctx.db
    .selectFrom('order_variations')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('order_id', '=', id)
    .executeTakeFirstOrThrow();
  const variation = await insertRecord(ctx, 'order_variations', {
    order_id: id,
    number: count + 1,
    status: 'Pending',
    reason,
    total_before: total,
    total_after: totalAfter(total, changes),
    created_by: ctx.actor.id,
    created_at: ctx.now.toISOString(),
  });
  await insertRecords(
    ctx,
    'order_variation_lines',
    changes.map((change) => ({ ...change, order_variation_id: variation.id })),
  );
  await orderCommitted.publish(ctx, { order: await updateRecord(ctx, 'orders', { id }, {}), changes });
  const waits = await requestApproval(ctx, order, {
    label: `Variation ${variation.number}`,
    summary: reason,
    amount: variation.total_after,
  });
  if (!waits) await endVariation(ctx, variation, 'Approved');
}

export async function withdrawVariation(ctx: Context, order: LockedOrder): Promise<void> {
  const variation = (await pendingVariation(ctx, order.id)) ?? refuse('No variation waits for approval');
  await withdrawApproval(ctx, asDocument(order));
  await endVariation(ctx, variation, 'Withdrawn');
  await logActivity(ctx, 'orders', order.id, {
    action: `Variation ${variation.number} withdrawn`,
    isInternal: !order.is_by_supplier,
  });
}

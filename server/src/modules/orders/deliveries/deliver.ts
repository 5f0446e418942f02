import { compareDecimals, formatCount, formatNumber } from '@precinct/shared-api';
import type { DeliverySource } from '@precinct/shared-api/orders';
import { sql } from 'kysely';
import {
  type Context,
  deleteRecords,
  insertRecord,
  insertRecords,
  logActivity,
  nextNumber,
  refuse,
  type Stored,
  todayAt,
  updateRecords,
} from '../../../platform';
import { deliveriesReduced, type StoredOrder } from '../order-events';

interface Delivery {
  source: DeliverySource;
  lines: { order_item_id: number; delivered_quantity: string }[];
  do_ref_number?: string | null;
  log_time?: string;
}

/** Makes each line's delivered quantity the sum of its deliveries, and refuses one above what is ordered. */
export async function sumDeliveries(ctx: Context, orderId: number, field?: string): Promise<void> {
  const sum = sql<string>`(select coalesce(sum(delivered_quantity), 0) from delivery_order_lines where order_item_id = order_items.id)`;
  const lines = await ctx.db
    .selectFrom('order_items')
    .selectAll()
    .select(sum.as('sum'))
    .where('order_id', '=', orderId)
    .where('qty_delivered', '!=', sum)
    .execute();
  const over = lines.find((line) => compareDecimals(line.sum, line.quantity) > 0);
  if (over)
    refuse(
      `That would deliver ${formatNumber(over.sum)} of line ${over.line_number}, where ${formatNumber(over.quantity)} is ordered`,
      field,
    );
  await updateRecords(
    ctx,
    'order_items',
    lines.map(({ sum: qty_delivered, ...before }) => ({ before, changes: { qty_delivered } })),
  );
}

async function deliver(
  ctx: Context,
  order: StoredOrder,
  { lines, log_time, ...details }: Delivery,
): Promise<Stored<'delivery_orders'>> {
  const delivery = await insertRecord(ctx, 'delivery_orders', {
    ...details,
    order_id: order.id,
    do_number: await nextNumber(ctx, 'DO', await todayAt(ctx, order.contract_id)),
    log_time: log_time ?? ctx.now.toISOString(),
    logged_by: ctx.actor.id,
  });
  await insertRecords(
    ctx,
    'delivery_order_lines',
    lines.map((line) => ({ ...line, delivery_order_id: delivery.id })),
  );
  await sumDeliveries(ctx, order.id, 'line_items');
  return delivery;
}

/** Completing an order that has no delivery order of its own delivers it in full, but for the lines that are jobs. */
export async function deliverInFull(ctx: Context, order: StoredOrder): Promise<void> {
  if (order.needs_dorj) return;
  const lines = await ctx.db
    .selectFrom('order_items')
    .select(['id as order_item_id', 'quantity as delivered_quantity'])
    .where('order_id', '=', order.id)
    .where('job_id', 'is', null)
    .where(
      sql<boolean>`not exists (select from delivery_orders where order_id = ${order.id} and source <> 'Verified jobs')`,
    )
    .execute();
  if (lines.length > 0) await deliver(ctx, order, { source: 'Completion', lines });
}

/** Whether any delivery was recorded, by hand or otherwise, and not assumed or made by a job. */
export async function hasOwnDeliveries({ db }: Context, orderId: number): Promise<boolean> {
  const delivery = await db
    .selectFrom('delivery_orders')
    .select('id')
    .where('order_id', '=', orderId)
    .where('source', 'not in', ['Completion', 'Verified jobs'])
    .executeTakeFirst();
  return delivery !== undefined;
}

/** Work that is sent back or cancelled was not delivered after all. It answers the number of what completing had delivered. */
export async function takeBackFullDelivery(ctx: Context, orderId: number): Promise<string | undefined> {
  const automatic = await ctx.db
    .selectFrom('delivery_orders')
    .select(['id', 'do_number'])
    .where('order_id', '=', orderId)
    .where('source', '=', 'Completion')
    .execute();
  if (automatic.length === 0) return undefined;
  await deleteRecords(ctx, 'delivery_orders', automatic);
  await sumDeliveries(ctx, orderId);
  return automatic.map(({ do_number }) => do_number).join(', ');
}

/** What was really delivered replaces what completing the order assumed. */
export async function deliverInstead(
  ctx: Context,
  order: StoredOrder,
  delivered: Delivery,
  remark: string | null,
): Promise<Stored<'delivery_orders'>> {
  const assumed = await takeBackFullDelivery(ctx, order.id);
  const delivery = await deliver(ctx, order, delivered);
  if (assumed) await deliveriesReduced.publish(ctx, { order_id: order.id });
  const lines = formatCount(delivered.lines.length, ['line', 'lines']);
  await logActivity(ctx, 'orders', order.id, {
    action: `${delivery.do_number} delivered ${lines}${assumed ? `, in place of ${assumed}` : ''}`,
    remark,
  });
  return delivery;
}

/** Delivers the lines whose jobs are Verified, if the order is issued and can still be invoiced. The caller holds its lock. */
export async function deliverJobLines(ctx: Context, order: StoredOrder): Promise<void> {
  if (order.issued_at === null || order.order_status === 'Closed' || order.order_status === 'Cancelled')
    return;
  const lines = await ctx.db
    .selectFrom('order_items as line')
    .innerJoin('jobs', 'jobs.id', 'line.job_id')
    .select(['line.id as order_item_id', 'quantity as delivered_quantity'])
    .where('line.order_id', '=', order.id)
    .where('job_status', '=', 'Verified')
    .where('qty_delivered', '=', '0')
    .execute();
  if (lines.length > 0) await deliver(ctx, order, { source: 'Verified jobs', lines });
}

export async function isDeliveredInFull({ db }: Context, orderId: number): Promise<boolean> {
  const short = await db
    .selectFrom('order_items')
    .select('id')
    .where('order_id', '=', orderId)
    .whereRef('qty_delivered', '<', 'quantity')
    .executeTakeFirst();
  return short === undefined;
}

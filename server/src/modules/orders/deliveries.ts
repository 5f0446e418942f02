import { wallClock } from '@precinct/shared-api';
import {
  type Context,
  deleteRecords,
  insertRecord,
  insertRecords,
  nextNumber,
  updateRecords,
} from '../../platform';

/** Completing an order that has no delivery order delivers it in full. */
export async function deliverInFull(ctx: Context, order: { id: number; time_zone: string }): Promise<void> {
  const { db, now } = ctx;
  if (await db.selectFrom('delivery_orders').select('id').where('order_id', '=', order.id).executeTakeFirst())
    return;
  const delivery = await insertRecord(ctx, 'delivery_orders', {
    order_id: order.id,
    do_number: await nextNumber(ctx, 'DO', wallClock(now, order.time_zone).date),
    log_time: now.toISOString(),
    is_automatic: true,
  });
  const items = await db.selectFrom('order_items').selectAll().where('order_id', '=', order.id).execute();
  await insertRecords(
    ctx,
    'delivery_order_lines',
    items.map(({ id, quantity }) => ({
      delivery_order_id: delivery.id,
      order_item_id: id,
      delivered_quantity: quantity,
    })),
  );
  await updateRecords(
    ctx,
    'order_items',
    items.map((before) => ({ before, changes: { qty_delivered: before.quantity } })),
  );
}

/** Work that is sent back or cancelled was not delivered after all. */
export async function takeBackFullDelivery(ctx: Context, orderId: number): Promise<void> {
  const automatic = await ctx.db
    .selectFrom('delivery_orders')
    .select('id')
    .where('order_id', '=', orderId)
    .where('is_automatic', '=', true)
    .execute();
  if (automatic.length === 0) return;
  await deleteRecords(ctx, 'delivery_orders', automatic);
  const items = await ctx.db.selectFrom('order_items').selectAll().where('order_id', '=', orderId).execute();
  await updateRecords(
    ctx,
    'order_items',
    items.map((before) => ({ before, changes: { qty_delivered: '0' } })),
  );
}

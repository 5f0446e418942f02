import { formatNumber } from '@precinct/shared-api';
import { deliveriesApi, workingOrderStatuses } from '@precinct/shared-api/orders';
import { sql } from 'kysely';
import {
  attachFiles,
  authorize,
  type Context,
  defineList,
  deleteRecords,
  logActivity,
  notFound,
  pastMoment,
  refuse,
  type Route,
  route,
  updateRecord,
} from '../../../platform';
import { storedLines } from '../lines/apply-lines';
import { type LockedOrder, lockOrder } from '../lock-order';
import { deliveriesReduced } from '../order-events';
import { orderList } from '../order-list';
import { deliverInstead, sumDeliveries } from './deliver';

const deliveryList = defineList(deliveriesApi.list, ({ db }, { order_id }) =>
  db
    .selectFrom('delivery_order_lines as line')
    .innerJoin('delivery_orders as delivery', 'delivery.id', 'line.delivery_order_id')
    .innerJoin('order_items as item', 'item.id', 'line.order_item_id')
    .innerJoin('orders', 'orders.id', 'delivery.order_id')
    .innerJoin('contracts', 'contracts.id', 'orders.contract_id')
    .leftJoin('users', 'users.id', 'delivery.logged_by')
    .select(['line.id', 'delivery.order_id', 'delivery.id as do_id', 'order_item_id', 'delivered_quantity'])
    .select(['do_number', 'do_ref_number', 'log_time', 'source', 'users.name as logged_by_name', 'time_zone'])
    .select(['line_number', 'item.description', 'quantity', 'unit_of_measurement'])
    .where('delivery.order_id', '=', order_id),
);

async function lockToDeliver(ctx: Context, id: number): Promise<LockedOrder> {
  const order = await lockOrder(ctx, { id });
  if (ctx.actor.isSupplier) authorize(ctx.actor, 'order:allow_supplier_add_delivery', order);
  if (order.needs_dorj) refuse('Only endorsed DORJs deliver this order');
  if (!workingOrderStatuses.includes(order.order_status) && order.order_status !== 'Completed')
    refuse(`The deliveries of an order that is ${order.order_status} cannot change`);
  return order;
}

function deliveryTime(ctx: Context, order: LockedOrder, moment: string | null): string {
  const time = pastMoment(ctx, moment, order.time_zone, 'log_time');
  const isEarly = Date.parse(time) < Date.parse(order.issued_at ?? time) - 60_000;
  return isEarly ? refuse('A delivery cannot be before its order was issued', 'log_time') : time;
}

async function attachPhotos(
  ctx: Context,
  id: number,
  number: string,
  { photos, fileTitles }: { photos: File[]; fileTitles: string[] },
): Promise<void> {
  const uploads = photos.map((file, at) => ({
    file,
    title: fileTitles[at] || `${number} ${file.name}`.slice(0, 200),
    type: 'Delivery Order',
  }));
  await attachFiles(ctx, { attachable_type: 'orders', attachable_id: id }, uploads);
}

export const deliveryRoutes: Route[] = [
  route(deliveriesApi.list, async (ctx, input) => {
    await orderList.one(ctx, { id: input.order_id });
    return deliveryList.page(ctx, input);
  }),

  route(deliveriesApi.create, async (ctx, { order_id, line_items: lines, do_ref_number, ...input }) => {
    const order = await lockToDeliver(ctx, order_id);
    const open = new Map((await storedLines(ctx, order_id)).map((line) => [line.id, line]));
    for (const [at, { order_item_id }] of lines.entries()) {
      const field = `line_items.${at}.order_item_id`;
      if (
        (open.get(order_item_id) ?? refuse("Name each of the order's own lines at most once", field)).job_id
      )
        refuse('Only verifying a job delivers its line', field);
      open.delete(order_item_id);
    }
    const log_time = deliveryTime(ctx, order, input.log_time);
    const delivery = await deliverInstead(
      ctx,
      order,
      { source: 'Logged', lines, do_ref_number, log_time },
      do_ref_number,
    );
    await attachPhotos(ctx, order_id, delivery.do_number, input);
    return delivery;
  }),

  route(deliveriesApi.update, async (ctx, { id, delivered_quantity, do_ref_number, ...input }) => {
    const found = await ctx.db
      .selectFrom('delivery_order_lines as line')
      .innerJoin('order_items as item', 'item.id', 'line.order_item_id')
      .select('order_id')
      .where('line.id', '=', id)
      .executeTakeFirst();
    const { order_id } = found ?? notFound('work order');
    const order = await lockToDeliver(ctx, order_id);
    const line = await deliveryList.one(ctx, { id, order_id });
    if (line.source !== 'Logged') refuse('It was not logged by hand');
    const log_time = input.log_time ? deliveryTime(ctx, order, input.log_time) : line.log_time;
    await updateRecord(ctx, 'delivery_orders', { id: line.do_id }, { do_ref_number, log_time });
    await updateRecord(ctx, 'delivery_order_lines', { id }, { delivered_quantity });
    await sumDeliveries(ctx, order_id, 'delivered_quantity');
    await deliveriesReduced.publish(ctx, { order_id });
    await attachPhotos(ctx, order_id, line.do_number, input);
    await logActivity(ctx, 'orders', order_id, {
      action: `${line.do_number} corrected`,
      remark: `Line ${line.line_number}: ${formatNumber(delivered_quantity)}`,
    });
    return deliveryList.one(ctx, { id, order_id });
  }),

  route(deliveriesApi.delete, async (ctx, selection) => {
    const { id: order_id } = await lockToDeliver(ctx, selection.order_id);
    return deliveryList.bulk(ctx, selection, {
      whyNot: ({ source }) => (source === 'DORJ' ? 'It is from an endorsed DORJ' : undefined),
      async run(rows) {
        const result = await deleteRecords(ctx, 'delivery_order_lines', rows);
        const empty = ctx.db
          .selectFrom('delivery_orders')
          .select('id')
          .where('order_id', '=', order_id)
          .where(
            sql<boolean>`not exists (select from delivery_order_lines where delivery_order_id = delivery_orders.id)`,
          );
        await deleteRecords(ctx, 'delivery_orders', await empty.execute());
        await sumDeliveries(ctx, order_id);
        await deliveriesReduced.publish(ctx, { order_id });
        const remark = rows
          .map(({ do_number, line_number }) => `${do_number} line ${line_number}`)
          .join(', ');
        await logActivity(ctx, 'orders', order_id, { action: 'Delivery taken back', remark });
        return result;
      },
    });
  }),
];

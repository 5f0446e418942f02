import type { Order, OrderLine, OrderVariation } from '@precinct/shared-api/orders';
import { type SelectQueryBuilder, sql } from 'kysely';
import { type Context, type Db, isStaff, ofType, remarksOf, timelineOf } from '../../platform';
import { siteContactsAt } from '../contracts';
import { orderList } from './order-list';

export function linesOf(
  db: Db,
  orderId: number,
): SelectQueryBuilder<{ lines: OrderLine }, 'lines', OrderLine> {
  const lines = db
    .selectFrom('order_items')
    .leftJoin('sor_items', 'sor_items.id', 'order_items.sor_item_id')
    .leftJoin('fm_codes', 'fm_codes.id', 'order_items.fm_code_id')
    .selectAll('order_items')
    .select(['sor_items.sor_code', 'fm_codes.fm_code'])
    .where('order_id', '=', orderId);
  return db.selectFrom(lines.as('lines')).selectAll().$castTo<OrderLine>();
}

/** A supplier sees those that were approved, unless it raised the order. */
async function variationsOf(
  { db, actor }: Context,
  order: { id: number; is_by_supplier: boolean },
): Promise<OrderVariation[]> {
  const variations = await db
    .selectFrom('order_variations')
    .innerJoin('users', 'users.id', 'created_by')
    .selectAll('order_variations')
    .select('users.name as created_by_name')
    .where('order_id', '=', order.id)
    .$if(!isStaff(actor) && !order.is_by_supplier, (query) => query.where('status', '=', 'Approved'))
    .orderBy('number', 'desc')
    .execute();
  if (variations.length === 0) return [];
  const lines = await db
    .selectFrom('order_variation_lines')
    .selectAll()
    .where(
      'order_variation_id',
      'in',
      variations.map(({ id }) => id),
    )
    .orderBy('id')
    .execute();
  return variations.map((one) => ({
    ...one,
    lines: lines.filter(({ order_variation_id }) => order_variation_id === one.id),
  }));
}

export async function orderDetail(ctx: Context, { id }: { id: number }): Promise<Order> {
  const order = await orderList.one(ctx, { id });
  const lines = await linesOf(ctx.db, id).orderBy('line_number').execute();
  const facts = await ctx.db
    .selectNoFrom([
      sql<boolean>`exists (
        select from order_items item join ap_invoice_lines line on line.order_item_id = item.id
        join ap_invoices invoice on invoice.id = line.ap_invoice_id where item.order_id = ${id} and invoice.status <> 'Cancelled'
      )`.as('is_invoiced'),
      sql<boolean>`${sql.lit(['Verified', 'Closed'].includes(order.order_status))} and not exists (
        select from order_items item where item.order_id = ${id} and qty_delivered > (
          select coalesce(sum(line.quantity), 0) from ap_invoice_lines line
          join ap_invoices invoice on invoice.id = line.ap_invoice_id
          where line.order_item_id = item.id and invoice.status <> 'Cancelled'
        )
      )`.as('is_invoiced_in_full'),
      sql<boolean>`exists (select from delivery_orders where order_id = ${id} and source in ('Logged', 'DORJ'))`.as(
        'has_logged_deliveries',
      ),
      sql<string | null>`(select name from reference_values where id = ${order.cancel_reason_id})`.as(
        'cancel_reason',
      ),
    ])
    .executeTakeFirstOrThrow();
  return {
    ...order,
    ...facts,
    has_jobs: lines.some(({ job_id }) => job_id !== null),
    site_contacts: await siteContactsAt(ctx, order.lft),
    lines,
    variations: await variationsOf(ctx, order),
    remarks: ofType(await remarksOf(ctx, 'orders', id), 'Remark', 'InternalRemark', 'WorkFinding').filter(
      ({ part_id }) => part_id === null,
    ),
    timeline: await timelineOf(ctx, 'orders', id),
  };
}

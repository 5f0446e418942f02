import type { Permission } from '@precinct/shared-api';
import { type BillableOrder, invoicesApi } from '@precinct/shared-api/finance';
import { type AliasedRawBuilder, sql } from 'kysely';
import { type Actor, atProperty, type Condition, defineList, scope } from '../../../platform';

export interface BillableLine {
  order_item_id: number;
  order_id: number;
  order_line_number: number;
  item_description: string;
  unit_price: string;
  qty_delivered: string;
  qty_billable: string;
  net_amount: string;
  billable_amount: string;
}

/** Every order line, with what has been delivered and is not yet on a live invoice other than the one that is being edited. */
export const billableLines = (editedId = 0): AliasedRawBuilder<BillableLine, 'line'> =>
  sql<BillableLine>`(
  select item.id as order_item_id, item.order_id, item.line_number as order_line_number,
    item.description as item_description, item.unit_price::text, item.qty_delivered::text, item.net_amount::text,
    (item.qty_delivered - billed.quantity)::text as qty_billable,
    (round(item.qty_delivered * item.unit_price, 2) - billed.amount)::text as billable_amount
  from order_items item, lateral (
    select coalesce(sum(quantity), 0) as quantity, coalesce(sum(billable_amount), 0) as amount
    from ap_invoice_lines join ap_invoices on ap_invoices.id = ap_invoice_id
    where order_item_id = item.id and status <> 'Cancelled' and ap_invoice_id <> ${editedId}
  ) billed
)`.as('line');

export function ordersWhere(actor: Actor, permission: Permission): Condition {
  return scope(actor, permission, {
    contract: 'orders.contract_id',
    subtree: atProperty('orders.property_id'),
  });
}

/** An emergency order and a variation are worked on before their approval, but are not invoiced before it. */
export const IS_APPROVED: Condition = sql<boolean>`(coalesce(orders.emergency_approval, 'Approved') = 'Approved'
  and not exists (select from order_variations where order_id = orders.id and status = 'Pending'))`;

export const billableOrderList = defineList(invoicesApi.billableOrders, ({ db, actor }) =>
  db
    .selectFrom('orders')
    .innerJoin('contracts', 'contracts.id', 'orders.contract_id')
    .innerJoin('properties', 'properties.id', 'orders.property_id')
    .innerJoin('organizations as supplier', 'supplier.id', 'orders.supplier_id')
    .innerJoinLateral(
      (from) =>
        from
          .selectFrom(billableLines())
          .select(sql<BillableOrder['lines']>`json_agg(line order by order_line_number)`.as('lines'))
          .select(sql<string>`sum(billable_amount::numeric)`.as('billable_amount'))
          .whereRef('line.order_id', '=', 'orders.id')
          .where(sql<boolean>`qty_billable::numeric > 0`)
          .as('unbilled'),
      (join) => join.on('unbilled.billable_amount', 'is not', null),
    )
    .selectAll('orders')
    .select([
      'orders.total as net_amount',
      'unbilled.lines',
      'unbilled.billable_amount',
      'contracts.time_zone',
    ])
    .select([
      'supplier.name as supplier_name',
      'properties.name as property_name',
      'contracts.name as contract_name',
    ])
    .where(ordersWhere(actor, 'ap_invoice:create'))
    .where(IS_APPROVED)
    .where((where) =>
      where('order_status', '=', 'Verified').or(
        where('order_status', '=', 'Completed').and(
          ordersWhere(actor, 'ap_invoice:allow_invoice_completed_order'),
        ),
      ),
    ),
);

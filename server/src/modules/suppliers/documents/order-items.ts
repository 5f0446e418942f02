import { compareDecimals, subtractDecimals } from '@precinct/shared-api';
import type { OrderStatus } from '@precinct/shared-api/orders';
import type { IncomingType } from '@precinct/shared-api/suppliers';
import { type RawBuilder, sql } from 'kysely';
import type { Condition, SystemContext } from '../../../platform';
import type { DealingsKey } from '../dealings';

export interface OrderItem {
  order_item_id: number;
  order_id: number;
  order_number: string;
  order_status: OrderStatus;
  order_issue_date: string;
  needs_dorj: boolean;
  property_id: number;
  equipment_id: number | null;
  equipment_tag: string | null;
  line_number: number;
  job_id: number | null;
  sor_item_id: number | null;
  sor_code: string | null;
  description: string;
  unit_of_measurement: string;
  unit_price: string;
  quantity: string;
  qty_delivered: string;
  part_location_id: number | null;
  /** By delivery orders, and by DORJs that wait. What completing the order assumed gives way to a DORJ. */
  qty_reported: string;
  /** On AP invoices that are not cancelled. */
  qty_booked: string;
  /** On those, and on incoming invoices that wait. */
  qty_billed: string;
  /** The supplier's own numbers of all those invoices. */
  billed_on: string | null;
}

/** The lines of a supplier's issued orders. Of the documents that wait, only those that came before `beforeId` count. */
export async function orderItemsOf(
  { db }: SystemContext,
  { contract_id, supplier_id }: DealingsKey,
  which: Condition,
  beforeId = 2 ** 31 - 1,
): Promise<OrderItem[]> {
  const waiting = (type: IncomingType): RawBuilder<unknown> => sql`
    select line.quantity, document_number as number from incoming_document_lines line
    join incoming_documents document on document.id = incoming_document_id
    where line.order_item_id = item.id and document_type = ${type} and document.status in ('Draft', 'Accepted')
      and not was_booked and document.id < ${beforeId}`;
  const booked = sql`
    select line.quantity, supplier_invoice_ref_no as number from ap_invoice_lines line
    join ap_invoices invoice on invoice.id = ap_invoice_id
    where line.order_item_id = item.id and invoice.status <> 'Cancelled'`;
  const delivered = sql`
    select delivered_quantity as quantity, null as number from delivery_order_lines line
    join delivery_orders delivery on delivery.id = delivery_order_id
    where line.order_item_id = item.id and source <> 'Completion'`;
  const sumOf = (rows: RawBuilder<unknown>): RawBuilder<unknown> =>
    sql`(select coalesce(sum(quantity), 0) from (${rows}) part)`;
  const billed = sql`${booked} union all ${waiting('Invoice')}`;

  const { rows } = await sql<OrderItem>`
    select item.id as order_item_id, item.order_id, order_number, order_status, order_issue_date, needs_dorj, orders.property_id,
      orders.equipment_id, equipment_tag, item.line_number, item.job_id, item.sor_item_id, sor_code, item.description,
      item.unit_of_measurement, item.unit_price, item.quantity, qty_delivered, requested.part_location_id,
      ${sumOf(sql`${delivered} union all ${waiting('DORJ')}`)} as qty_reported,
      ${sumOf(booked)} as qty_booked, ${sumOf(billed)} as qty_billed,
      (select string_agg(distinct number, ', ') from (${billed}) part) as billed_on
    from orders
    join order_items item on item.order_id = orders.id
    left join sor_items on sor_items.id = item.sor_item_id
    left join equipment on equipment.id = orders.equipment_id
    left join lmu_requests request on request.order_id = orders.id
    left join lmu_request_lines requested on requested.lmu_approval_request_id = request.id
      and (requested.line_number, requested.sor_item_id) = (item.line_number, item.sor_item_id)
    where orders.contract_id = ${contract_id} and orders.supplier_id = ${supplier_id} and issued_at is not null and ${which}
    order by orders.id, item.line_number
  `.execute(db);
  return rows;
}

export function quantityLeft(item: OrderItem, type: IncomingType): string {
  const left = subtractDecimals(item.quantity, type === 'DORJ' ? item.qty_reported : item.qty_billed);
  return compareDecimals(left, '0') > 0 ? left : '0';
}

/** Why an order takes no document of this type. */
export function whyOrderIsShut(
  { order_number, order_status }: OrderItem,
  type: IncomingType,
): string | undefined {
  const shut: OrderStatus[] = {
    DORJ: ['Verified', 'Closed', 'Cancelled'],
    Invoice: ['Closed', 'Cancelled'],
    'Credit Note': [],
  }[type] as OrderStatus[];
  return shut.includes(order_status)
    ? `${order_number} is ${order_status}, so it takes no ${type === 'DORJ' ? type : 'invoice'}`
    : undefined;
}

import type { Permission } from '@precinct/shared-api';
import { type PaymentStatus, supplierAccountApi } from '@precinct/shared-api/suppliers';
import { sql } from 'kysely';
import { type Actor, type Condition, defineList, given, todayIn } from '../../../platform';
import { outstandingOf } from '../../finance';
import { inDealings } from '../dealings';

const ownRows = (
  actor: Actor,
  permission: Permission,
  table: string,
  contractId: number | undefined,
  key?: string,
): Condition =>
  sql<boolean>`(${sql.lit(actor.isSupplier)} and ${inDealings(actor, permission, table, key)}
    and ${sql.ref(`${table}.supplier_id`)} = ${actor.organizationId} and ${given(`${table}.contract_id`, contractId)})`;

export const invoiceList = defineList(supplierAccountApi.invoices, (ctx, params) => {
  const outstanding = sql<string>`case when invoice.status = 'Cancelled' then 0.00 else coalesce(${outstandingOf('Invoice', 'invoice.id')}, invoice.total) end`;
  const paid = sql<{ id: number; pv_number: string; paid_date: string }>`(
    select voucher.id, pv_number, paid_date from payables
    join allocations on allocations.payable_id = payables.id
    join payment_vouchers voucher on voucher.id = voucher_id and voucher.status = 'Paid'
    where item_type = 'Invoice' and document_id = invoice.id order by paid_date desc, voucher.id desc limit 1
  )`;
  return ctx.db
    .selectFrom('ap_invoices as invoice')
    .innerJoin('contracts', 'contracts.id', 'invoice.contract_id')
    .leftJoin('incoming_documents as document', 'document.ap_invoice_id', 'invoice.id')
    .leftJoinLateral(paid.as('paid'), (join) => join.onTrue())
    .select([
      'invoice.id',
      'invoice.contract_id',
      'contracts.name as contract_name',
      'supplier_invoice_ref_no',
      'invoice_number',
    ])
    .select([
      'invoice_date',
      'due_date',
      'invoice.amount',
      'invoice.gst',
      'invoice.total',
      'document.id as incoming_document_id',
    ])
    .select(['paid.id as payment_id', 'paid.pv_number', 'paid.paid_date', outstanding.as('outstanding')])
    .select([
      sql<PaymentStatus>`case
        when invoice.status in ('Paid', 'Cancelled') then invoice.status
        when invoice.status in ('Draft', 'Pending Verification') then 'Being checked'
        when ${outstanding} < invoice.total then 'Part paid'
        when invoice.status = 'In Payment' then 'In payment'
        else 'Due for payment'
      end`.as('payment_status'),
      sql<boolean>`${outstanding} > 0 and due_date < ${todayIn(ctx)}`.as('is_overdue'),
      sql<string | null>`(
        select string_agg(distinct order_number, ', ') from ap_invoice_lines line
        join order_items item on item.id = order_item_id join orders on orders.id = item.order_id where line.ap_invoice_id = invoice.id
      )`.as('order_numbers'),
    ])
    .where(ownRows(ctx.actor, 'supplier_account:read', 'invoice', params.contract_id));
});

export const paymentList = defineList(supplierAccountApi.payments, ({ db, actor }, params) =>
  db
    .selectFrom('payment_vouchers as voucher')
    .innerJoin('contracts', 'contracts.id', 'voucher.contract_id')
    .select([
      'voucher.id',
      'voucher.contract_id',
      'contracts.name as contract_name',
      'pv_number',
      'paid_date',
      'payment_mode',
      'total',
    ])
    .select([
      sql<string | null>`coalesce(payment_reference, cheque_number)`.as('payment_reference'),
      sql<string | null>`(
        select string_agg(coalesce(reference, item_number), ', ' order by line_number) from allocations
        join payables on payables.id = payable_id where voucher_id = voucher.id
      )`.as('settles'),
    ])
    .where('voucher.status', '=', 'Paid')
    .where(ownRows(actor, 'supplier_account:read', 'voucher', params.contract_id))
    .$narrowType<{ paid_date: string }>(),
);

export const partList = defineList(supplierAccountApi.parts, (ctx, params) =>
  ctx.db
    .selectFrom('replaced_parts as part')
    .innerJoin('part_replacements as replacement', 'replacement.id', 'part.replacement_id')
    .innerJoin('contracts', 'contracts.id', 'part.contract_id')
    .innerJoin('equipment', 'equipment.id', 'replacement.equipment_id')
    .innerJoin('properties', 'properties.id', 'equipment.property_id')
    .innerJoin('sor_items', 'sor_items.id', 'part.sor_item_id')
    .leftJoin('part_locations', 'part_locations.id', 'part.part_location_id')
    .leftJoin('orders', (join) =>
      join.onRef('orders.id', '=', 'replacement.order_id').on('issued_at', 'is not', null),
    )
    .select([
      'part.id',
      'part.contract_id',
      'contracts.name as contract_name',
      'part.quantity',
      'part.cost',
      'part.warranty_end',
    ])
    .select([
      'replacement_date',
      'replacement_number',
      'equipment_tag',
      'root_path',
      'sor_code',
      'sor_items.name as part',
    ])
    .select(['part_locations.name as part_location', 'orders.id as order_id', 'order_number'])
    .select(sql<boolean>`coalesce(part.warranty_end >= ${todayIn(ctx)}, false)`.as('is_under_warranty'))
    .where('replacement.status', '=', 'Confirmed')
    .where(ownRows(ctx.actor, 'parts_replacement:read', 'replacement', params.contract_id, 'properties.lft')),
);

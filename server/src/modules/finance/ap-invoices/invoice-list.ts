import type { Permission } from '@precinct/shared-api';
import {
  type Invoice,
  invoicesApi,
  type RelatedDocument,
  type StoredInvoiceLine,
} from '@precinct/shared-api/finance';
import { type NotNull, type RawBuilder, sql } from 'kysely';
import {
  type Actor,
  allOf,
  atProperty,
  type Context,
  defineList,
  isStaff,
  type ListBase,
  onWholeContract,
  type Place,
  scope,
  STAFF_ONLY,
  timelineOf,
  whyNotAllowed,
  withIds,
} from '../../../platform';
import { glCodeOf, journalsOf } from '../../ledger';
import { drawsOf, isPayableOf } from '../payables/draws';

const billedOrders = sql`
  select from ap_invoice_lines line
  join order_items item on item.id = line.order_item_id
  join orders on orders.id = item.order_id
  join properties place on place.id = orders.property_id
  where line.ap_invoice_id = invoice.id`;

const base: ListBase<{ order_id?: number }> = {
  table: 'ap_invoices',
  alias: 'invoice',
  where: ({ actor }, { order_id }) =>
    allOf(
      order_id === undefined ? undefined : sql<boolean>`exists (${billedOrders} and orders.id = ${order_id})`,
      scope(actor, 'ap_invoice:read', {
        contract: 'invoice.contract_id',
        // An invoice can span orders, and lies in a subtree only if they all do.
        // `offset 0` has the few that do checked one by one, and not by a pass over every line.
        subtree: (contains) =>
          sql<boolean>`(${atProperty('sole_property_id')(contains)} or (
            sole_property_id is null and not is_opening and not exists (${billedOrders} and not ${contains('place.lft')} offset 0)
          ))`,
        supplier: 'invoice.supplier_id',
      }),
    ),
};

export const invoiceList = defineList(
  invoicesApi.list,
  (ctx, params) =>
    ctx.db
      .selectFrom('ap_invoices as invoice')
      .leftJoin('contracts', 'contracts.id', 'invoice.contract_id')
      .leftJoin('organizations as supplier', 'supplier.id', 'invoice.supplier_id')
      .leftJoin('payables', (join) => join.on(isPayableOf('Invoice', 'invoice.id')))
      .selectAll('invoice')
      .select([
        'invoice.contract_id as client_contract_id',
        'contracts.name as contract_name',
        'contracts.time_zone',
      ])
      .select([
        'supplier.name as supplier_name',
        sql<string | null>`payables.total - settled`.as('outstanding'),
      ])
      .where(base.where(ctx, params))
      .$narrowType<{ contract_name: NotNull; time_zone: NotNull; supplier_name: NotNull }>(),
  { base },
);

/** Once an invoice is booked it belongs to the estate's books, so only staff with the whole contract change it. */
export function whyNotOnInvoice(actor: Actor, permission: Permission, invoice: Place): string | undefined {
  return isStaff(actor) ? whyNotAllowed(actor, permission, invoice) : STAFF_ONLY;
}

/** The caller has checked that the invoice is in scope. */
export const invoiceLineRows = (
  { actor }: Context,
  invoiceId: number,
): RawBuilder<StoredInvoiceLine> => sql<StoredInvoiceLine>`(
  select line.*, invoice.contract_id, invoice.status as invoice_status, order_id, order_number, order_issue_date,
    root_path as building_path,
    item.line_number as order_line_number, item.description as item_description, item.quantity as qty_ordered, qty_delivered, net_amount,
    category.name as service_name, tax_codes.code as tax_code, fm_code as expense_fm_code,
    ${isStaff(actor) ? glCodeOf(sql`line.account_id`) : sql`null`} as expense_gl_code
  from ap_invoice_lines line
  join ap_invoices invoice on invoice.id = ap_invoice_id
  join order_items item on item.id = order_item_id
  join orders on orders.id = order_id
  join properties on properties.id = orders.property_id
  join tax_versions on tax_versions.id = tax_version_id
  join tax_codes on tax_codes.id = tax_code_id
  left join service_categories category on category.id = orders.service_category_id
  left join fm_codes on fm_codes.id = item.fm_code_id
  where ap_invoice_id = ${invoiceId}
)`;

export async function invoiceDetail(ctx: Context, { id }: { id: number }): Promise<Invoice> {
  const invoice = await invoiceList.one(ctx, { id });
  const { rows: lines } =
    await sql<StoredInvoiceLine>`select * from ${invoiceLineRows(ctx, id)} lines order by line_number`.execute(
      ctx.db,
    );
  const { rows: credits } = await sql<RelatedDocument>`
    select 'Credit Note' as document_type, note.id as document_id, doc_no as document_number, doc_date as document_date, status, sum(item_amount + item_tax) as amount
    from credit_notes note join credit_note_lines on credit_note_id = note.id
    where ${withIds(
      lines.map((line) => line.id),
      'ap_invoice_line_id',
    )} and ${onWholeContract(ctx.actor, 'credit_note:read', 'contract_id')}
    group by note.id order by note.id
  `.execute(ctx.db);
  return {
    ...invoice,
    lines,
    related: [...credits, ...(await drawsOf(ctx, 'Invoice', invoice))],
    journals: await journalsOf(ctx, 'Invoice', id),
    timeline: await timelineOf(ctx, 'ap_invoices', id),
  };
}

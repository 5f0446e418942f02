import { type Invoice, invoicesApi } from '@precinct/shared-api/finance';
import { sql } from 'kysely';
import { type Context, defineList, scope, timelineOf } from '../../../platform';

const billedOrders = sql`
  select from ap_invoice_lines line
  join order_items item on item.id = line.order_item_id
  join orders on orders.id = item.order_id
  join properties place on place.id = orders.property_id
  where line.ap_invoice_id = invoice.id`;

export const invoiceList = defineList(invoicesApi.list, ({ db, actor }, { order_id }) =>
  db
    .selectFrom('ap_invoices as invoice')
    .innerJoin('contracts', 'contracts.id', 'invoice.contract_id')
    .innerJoin('organizations as supplier', 'supplier.id', 'invoice.supplier_id')
    .selectAll('invoice')
    .select(['contracts.id as client_contract_id', 'contracts.name as contract_name', 'contracts.time_zone'])
    .select('supplier.name as supplier_name')
    .$if(order_id !== undefined, (query) =>
      query.where(sql<boolean>`exists (${billedOrders} and orders.id = ${order_id})`),
    )
    .where(
      scope(actor, 'ap_invoice:read', {
        contract: 'invoice.contract_id',
        // An invoice can span orders, and lies in a subtree only if they all do.
        subtree: (contains) => sql<boolean>`not exists (${billedOrders} and not ${contains('place.lft')})`,
        supplier: 'invoice.supplier_id',
      }),
    ),
);

export async function invoiceDetail(ctx: Context, { id }: { id: number }): Promise<Invoice> {
  const invoice = await invoiceList.one(ctx, { id });
  const lines = await ctx.db
    .selectFrom('ap_invoice_lines as line')
    .innerJoin('order_items as item', 'item.id', 'line.order_item_id')
    .innerJoin('orders', 'orders.id', 'item.order_id')
    .innerJoin('properties', 'properties.id', 'orders.property_id')
    .innerJoin('tax_versions', 'tax_versions.id', 'line.tax_version_id')
    .innerJoin('tax_codes', 'tax_codes.id', 'tax_versions.tax_code_id')
    .selectAll('line')
    .select([
      'item.order_id',
      'item.line_number as order_line_number',
      'item.description as item_description',
    ])
    .select(['orders.order_number', 'properties.root_path as building_path', 'tax_codes.code as tax_code'])
    .where('ap_invoice_id', '=', id)
    .orderBy('line.line_number')
    .execute();
  return { ...invoice, lines, timeline: await timelineOf(ctx, 'ap_invoices', id) };
}

import { type Order, ordersApi } from '@precinct/shared-api/orders';
import { atProperty, type Context, defineList, scope, timelineOf } from '../../platform';
import { siteContactsAt } from '../contracts';

export const orderList = defineList(ordersApi.list, ({ db, actor }) =>
  db
    .selectFrom('orders')
    .innerJoin('contracts', 'contracts.id', 'orders.contract_id')
    .innerJoin('properties', 'properties.id', 'orders.property_id')
    .innerJoin('organizations as supplier', 'supplier.id', 'orders.supplier_id')
    .leftJoin('service_categories as category', 'category.id', 'orders.service_category_id')
    .leftJoin('users as officer', 'officer.id', 'orders.fm_officer_id')
    .leftJoin('cases', 'cases.id', 'orders.case_id')
    .leftJoin('equipment', 'equipment.id', 'orders.equipment_id')
    .leftJoin('supplier_contracts', 'supplier_contracts.id', 'orders.supplier_contract_id')
    .selectAll('orders')
    .select(['equipment.equipment_tag', 'supplier_contracts.code as supplier_contract_code'])
    .select(['contracts.name as contract_name', 'contracts.time_zone', 'supplier.name as supplier_name'])
    .select([
      'properties.name as property_name',
      'properties.root_path',
      'properties.postal_code',
      'properties.lft',
    ])
    .select(['category.name as name_service', 'officer.name as fm_officer_name', 'cases.case_number'])
    .where(
      scope(actor, 'order:read', {
        contract: 'orders.contract_id',
        subtree: atProperty('orders.property_id'),
        supplier: 'orders.supplier_id',
      }),
    ),
);

export async function orderDetail(ctx: Context, { id }: { id: number }): Promise<Order> {
  const order = await orderList.one(ctx, { id });
  const lines = await ctx.db
    .selectFrom('order_items')
    .leftJoin('sor_items', 'sor_items.id', 'order_items.sor_item_id')
    .leftJoin('fm_codes', 'fm_codes.id', 'order_items.fm_code_id')
    .selectAll('order_items')
    .select(['sor_items.sor_code', 'fm_codes.fm_code'])
    .where('order_id', '=', id)
    .orderBy('line_number')
    .execute();
  const invoice = await ctx.db
    .selectFrom('order_items as item')
    .innerJoin('ap_invoice_lines as line', 'line.order_item_id', 'item.id')
    .innerJoin('ap_invoices as invoice', 'invoice.id', 'line.ap_invoice_id')
    .select('invoice.id')
    .where('item.order_id', '=', id)
    .where('invoice.status', '!=', 'Cancelled')
    .executeTakeFirst();
  return {
    ...order,
    is_invoiced: invoice !== undefined,
    site_contacts: await siteContactsAt(ctx, order.lft),
    lines,
    timeline: await timelineOf(ctx, 'orders', id),
  };
}

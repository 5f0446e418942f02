import { formatDate } from '@precinct/shared-api';
import { unbilledApi, type UnbilledRow } from '@precinct/shared-api/ledger';
import { sql } from 'kysely';
import { reportedContracts, reportRoutes } from './report-routes';

/** An invoice counts as verified from the day on which the ledger has it. Closing an order gives up what is not billed. */
export const unbilledRoutes = reportRoutes(unbilledApi, {
  title: 'Delivered, not billed',
  summed: ['delivered_amount', 'unbilled_amount', 'unverified_amount', 'accrual'],
  widths: {
    order_number: 82,
    supplier_name: 110,
    description: 150,
    fm_code: 50,
    last_delivery: 58,
    delivered_amount: 58,
    unbilled_amount: 58,
    unverified_amount: 58,
    accrual: 58,
  },
  facts: (_, { as_at }) => [['As at', formatDate(as_at)]],
  rows(ctx, params) {
    const date = sql`${params.as_at}::text::date`;
    return sql<UnbilledRow>`(
      select item.id, item.order_id, order_number, supplier.name as supplier_name, item.description, fm_code, last_delivery,
        contracts.name as contract_name, delivered_amount, unbilled_amount, unverified_amount,
        unbilled_amount + unverified_amount as accrual
      from orders
      join contracts on contracts.id = orders.contract_id
      join organizations supplier on supplier.id = orders.supplier_id
      join order_items item on item.order_id = orders.id
      left join fm_codes on fm_codes.id = item.fm_code_id
      cross join lateral (
        select round(sum(delivered_quantity) * item.unit_price, 2) as delivered_amount,
          max((log_time at time zone contracts.time_zone)::date) as last_delivery
        from delivery_order_lines join delivery_orders on delivery_orders.id = delivery_order_id
        where order_item_id = item.id and (log_time at time zone contracts.time_zone)::date <= ${date}
      ) delivered
      cross join lateral (
        select coalesce(sum(billable_amount) filter (where invoice_date <= ${date}), 0) as billed,
          coalesce(sum(billable_amount), 0) as ever_billed,
          coalesce(sum(billable_amount) filter (where (
            select sum(amount) <> 0 from payables join journal_lines on payable_id = payables.id join journals on journals.id = journal_id
            where item_type = 'Invoice' and payables.document_id = invoice.id and source_type = 'Invoice' and posting_date <= ${date}
          )), 0) as verified
        from ap_invoice_lines join ap_invoices invoice on invoice.id = ap_invoice_id
        where order_item_id = item.id and invoice.status <> 'Cancelled'
      ) invoiced
      cross join lateral (
        select case when (closed_at at time zone contracts.time_zone)::date <= ${date} then least(delivered_amount, ever_billed)
          else delivered_amount end as owed
      ) due
      cross join lateral (
        select greatest(owed - billed, 0.00) as unbilled_amount, greatest(least(owed, billed) - verified, 0.00) as unverified_amount
      ) open
      where order_status <> 'Cancelled' and item.qty_delivered > 0 and delivered_amount is not null
        and unbilled_amount + unverified_amount > 0 and ${reportedContracts(ctx, params, 'orders.contract_id')}
    )`;
  },
});

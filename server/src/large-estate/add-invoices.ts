import { sql } from 'kysely';
import type { Db } from '../platform';
import { numberOf, oneOf, type Plan } from './plan';

/** Each bills one verified order in full. The booked ones have their open balances, but no journals or vouchers. */
export async function addInvoices(db: Db, plan: Plan): Promise<void> {
  await sql`
    create temp table bills on commit drop as
    select *, ${numberOf('AP', 'verified_at')} as invoice_number, round(total * 0.09, 2) as gst, case
      when n < ${sql.lit(plan.invoices * 0.9)} then 'Paid'
      else ${oneOf('status', ['Draft', 'Pending Verification', 'Verified', 'Verified'])} end as status
    from (
      select (row_number() over (order by orders.id) - 1)::int as n, orders.*, item.id as order_item_id
      from orders join towns using (contract_id) join order_items item on order_id = orders.id
      where order_status = 'Verified' and orders.id % 9 < 5 order by orders.id limit ${sql.lit(plan.invoices)}
    ) as billed;

    insert into ap_invoices (
      contract_id, supplier_id, invoice_number, supplier_invoice_ref_no, status, creditor_code, invoice_date, due_date, amount, gst, total, created_by, created_at, sole_property_id
    )
    select contract_id, supplier_id, invoice_number, 'INV/' || 20000 + n, status, 'V' || 1000 + supplier_id, verified_at::date, verified_at::date + 30,
      total, gst, total + gst, created_by, verified_at, property_id
    from bills order by n;
    analyze bills, ap_invoices;

    insert into ap_invoice_lines (
      ap_invoice_id, line_number, order_item_id, quantity, unit_price, tax_version_id, tax_rate, billable_amount, billable_tax_amount, billable_total_amount
    )
    select invoice.id, 1, order_item_id, 1, amount, (select min(id) from tax_versions where rate = 9), 9, amount, invoice.gst, invoice.total
    from bills join ap_invoices invoice using (invoice_number) order by invoice.id;

    insert into payables (contract_id, supplier_id, item_type, document_id, item_number, item_date, due_date, tax, total, allocated, settled, is_live)
    select contract_id, supplier_id, 'Invoice', id, invoice_number, invoice_date, due_date, gst, total, paid, paid, true
    from ap_invoices join towns using (contract_id), lateral (select case status when 'Paid' then total else 0 end as paid) as payment
    where status in ('Verified', 'Paid') order by id;
  `.execute(db);
}

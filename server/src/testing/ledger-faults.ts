import { sql } from 'kysely';
import type { Db } from '../platform/db/tables';

/** Each names the records that break its rule. They read the documents themselves, and not the balances kept for them. */
export async function ledgerFaults(db: Db) {
  const { rows } = await sql<{ fault: string }>`
    with drawn as (
      select item_type, document_id, line.total, coalesce(voucher.status, offsets.status) as status, voucher.id is null as is_offset
      from allocations line join payables on payables.id = payable_id
      left join payment_vouchers voucher on voucher.id = voucher_id left join offsets on offsets.id = offset_id
    ), documents as (
      select 'Invoice' as type, id, 1 as sign, total from ap_invoices where status in ('Verified', 'In Payment', 'Paid')
      union all select 'Expense', id, 1, total from expenses where status not in ('Draft', 'Cancelled')
      union all select 'Credit Note', id, -1, total from credit_notes where status in ('Approved', 'Applied')
      union all select 'Damages', id, -1, total from damages where status not in ('Draft', 'Waived')
    )
    select 'Unbalanced journal ' || journal_id as fault from journal_lines group by journal_id having sum(amount) <> 0
    union all
    select 'Payables differ from the open documents' where
      (select -sum(amount) from journal_lines join accounts on accounts.id = account_id where gl_code = '2100') <>
      (select sum(sign * (total - (
        select coalesce(sum(total), 0) from drawn where item_type = type and document_id = id and status = case when is_offset then 'Approved' else 'Paid' end
      ))) from documents)
    union all
    select 'Billed twice: line ' || item.id from order_items item join ap_invoice_lines line on order_item_id = item.id
    join ap_invoices on ap_invoices.id = ap_invoice_id and status <> 'Cancelled'
    group by item.id having sum(line.quantity) > item.qty_delivered or sum(billable_amount) > item.net_amount
    union all
    select 'Paid twice: ' || item_type || ' ' || document_id from drawn left join documents on type = item_type and id = document_id
    where status <> 'Cancelled' group by item_type, document_id, documents.total having sum(drawn.total) > coalesce(documents.total, 0)
  `.execute(db);
  return rows.map(({ fault }) => fault);
}

import type { BudgetMovement } from '@precinct/shared-api/budgets';
import { type RawBuilder, sql } from 'kysely';
import type { StoredBudget } from './budget-list';

export type BudgetYear = Pick<
  StoredBudget,
  'id' | 'contract_id' | 'financial_year_start' | 'financial_year_end'
>;

/** What an order's net amounts are multiplied by: more than 1 where the supplier's GST will be a cost. */
export function grossUp(
  contractId: number,
  supplierId: RawBuilder<unknown>,
  date: RawBuilder<unknown>,
): RawBuilder<string> {
  return sql<string>`(1 + coalesce((
    select rate / 100 from tax_versions join tax_codes on tax_codes.id = tax_code_id
    where code = 'TX' and effective_date <= ${date} and (select is_gst_registered from organizations where id = ${supplierId})
      and ((select not is_gst_registered from organizations where id = (select client_id from contracts where id = ${contractId}))
        or (select tax_on = 'Cost' from posting_rules where posting_type = 'Invoice' and coalesce(contract_id = ${contractId}, true)
          order by contract_id nulls last limit 1))
    order by effective_date desc limit 1
  ), 0))`;
}

/**
 * What each document adds to each FM code in a budget's year. An order's invoices and their credit notes count in the
 * order's year, whenever they are dated, so that billing only ever turns a commitment into an actual.
 */
export function movements({
  id,
  contract_id,
  financial_year_start: start,
  financial_year_end: end,
}: BudgetYear): RawBuilder<BudgetMovement & { order_id: number | null }> {
  const inYear = (date: string): RawBuilder<unknown> =>
    sql`${sql.raw(date)} between ${start}::text::date and ${end}::text::date`;
  const ordered = sql`orders.contract_id = ${contract_id} and ${inYear('order_issue_date')}`;
  const POSTED = sql`('Verified', 'In Payment', 'Paid')`;
  return sql`(
    with parts (kind, type, document_id, number, date, order_id, supplier_id, payee_id, fm_code_id, committed, actual) as (
      select 1, 'Order', orders.id, order_number, order_issue_date, orders.id, orders.supplier_id, null::int, line.fm_code_id,
        round(line.open * ${grossUp(contract_id, sql`orders.supplier_id`, sql`order_issue_date`)}, 2), 0.00
      from orders cross join lateral (
        select fm_code_id, sum(open) as open from (
          select fm_code_id, greatest(case when order_status = 'Closed' then billed else net_amount end - verified, 0) as open
          from order_items item cross join lateral (
            select coalesce(sum(billable_amount), 0) as billed, coalesce(sum(billable_amount) filter (where status in ${POSTED}), 0) as verified
            from ap_invoice_lines join ap_invoices on ap_invoices.id = ap_invoice_id where order_item_id = item.id and status <> 'Cancelled'
          ) invoiced
          where order_id = orders.id
          union all
          select fm_code_id, amount_change from order_variation_lines join order_variations on order_variations.id = order_variation_id
          where order_id = orders.id and status = 'Pending' and amount_change > 0
        ) lines group by fm_code_id
      ) line
      where ${ordered} and order_status not in ('Draft', 'Rejected', 'Cancelled')
      union all
      select 2, 'Invoice', invoice.id, invoice_number, invoice_date, orders.id, invoice.supplier_id, null, fm_code_id, 0,
        case when is_tax_cost then billable_total_amount else billable_amount end
      from orders join order_items item on order_id = orders.id join ap_invoice_lines on order_item_id = item.id
      join ap_invoices invoice on invoice.id = ap_invoice_id
      where ${ordered} and invoice.status in ${POSTED}
      union all
      select 3, 'Credit Note', note.id, doc_no, doc_date, orders.id, note.supplier_id, null, credit.fm_code_id, 0,
        -(item_amount + case when is_tax_cost then item_tax else 0 end)
      from credit_notes note join credit_note_lines credit on credit_note_id = note.id
      left join ap_invoice_lines billed on billed.id = ap_invoice_line_id
      left join order_items item on item.id = order_item_id left join orders on orders.id = order_id
      where note.contract_id = ${contract_id} and note.status in ('Approved', 'Applied') and ${inYear('coalesce(order_issue_date, doc_date)')}
      union all
      select 4, 'Expense', id, expense_number, expense_date, null, supplier_id, payee_id, fm_code_id, 0, case when is_tax_cost then total else amount end
      from expenses where contract_id = ${contract_id} and status not in ('Draft', 'Cancelled') and ${inYear('expense_date')}
      union all
      select 5, 'Damages', id, ld_number, ld_date, null, supplier_id, null, fm_code_id, 0, -total
      from damages where contract_id = ${contract_id} and fm_code_id is not null and status not in ('Draft', 'Waived') and ${inYear('ld_date')}
      union all
      select 6, 'Journal', journals.id, journal_number, posting_date, null, null, null, fm_code_id, 0, amount
      from journals join journal_lines on journal_id = journals.id
      where contract_id = ${contract_id} and source_type = 'Manual' and posting_status <> 'Draft' and fm_code_id is not null and ${inYear('posting_date')}
    )
    select (row_number() over (order by kind, document_id, parts.fm_code_id, order_id))::int as id, ${id}::int as budget_header_id, order_id,
      type as budget_referable_type, document_id as budget_referable_id, number as budget_referable_number, date as created_at,
      date_trunc('month', least(greatest(date, ${start}::text::date), ${end}::text::date))::date as calendar_month,
      coalesce(parts.fm_code_id, 0) as fm_code_id, sum(committed) as committed_amount, sum(actual) as actual_amount, supplier_id, payee_id
    from parts
    group by kind, type, document_id, number, date, order_id, supplier_id, payee_id, parts.fm_code_id
    having sum(committed) <> 0 or sum(actual) <> 0
  )`;
}

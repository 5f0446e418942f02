import { formatDate } from '@precinct/shared-api';
import { agedPayablesApi, type AgedRow } from '@precinct/shared-api/ledger';
import { sql } from 'kysely';
import { survivingDocument } from '../journals/journal-columns';
import { reportedContracts, reportRoutes } from './report-routes';

const BUCKET = 58;

/** From the ledger's own entries, so that on any day it adds up to the payables account. */
export const agedPayablesRoutes = reportRoutes(agedPayablesApi, {
  title: 'Aged payables',
  summed: ['not_due', 'days_30', 'days_60', 'days_90', 'older', 'balance'],
  widths: {
    pay_to_name: 110,
    item_number: 76,
    item_reference_number: 70,
    due_date: 58,
    not_due: BUCKET,
    days_30: BUCKET,
    days_60: BUCKET,
    days_90: BUCKET,
    older: BUCKET,
    balance: 64,
  },
  facts: (_, { as_at }) => [['As at', formatDate(as_at)]],
  rows: (ctx, params) => sql<AgedRow>`(
    select item.id, item_type, item_number, reference as item_reference_number, item_date, due_date, balance,
      ${survivingDocument('item.item_type', 'item.document_id')} as document_id, contracts.name as contract_name,
      case when item.supplier_id is null then 'Other' else 'Supplier' end as pay_to_type,
      coalesce(item.supplier_id, item.payee_id) as pay_to_id, coalesce(supplier.name, payees.name) as pay_to_name,
      case when days <= 0 then balance end as not_due,
      case when days between 1 and 30 then balance end as days_30,
      case when days between 31 and 60 then balance end as days_60,
      case when days between 61 and 90 then balance end as days_90,
      case when days > 90 then balance end as older
    from (
      select payable_id, -sum(amount) as balance from journal_lines join journals on journals.id = journal_id
      where payable_id is not null and posting_date <= ${params.as_at}::text::date and ${reportedContracts(ctx, params, 'journals.contract_id')}
      group by payable_id having sum(amount) <> 0
    ) open
    join payables item on item.id = payable_id
    join contracts on contracts.id = item.contract_id
    left join organizations supplier on supplier.id = item.supplier_id
    left join payees on payees.id = item.payee_id
    cross join lateral (select ${params.as_at}::text::date - due_date as days) overdue
  )`,
});

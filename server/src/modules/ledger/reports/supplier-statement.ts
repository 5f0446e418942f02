import { formatDate } from '@precinct/shared-api';
import { statementApi, type StatementRow } from '@precinct/shared-api/ledger';
import { sql } from 'kysely';
import { survivingDocument } from '../journals/journal-columns';
import { checkPeriod } from './check-period';
import { reportedContracts, reportRoutes } from './report-routes';

export const statementRoutes = reportRoutes(statementApi, {
  title: 'Supplier statement',
  summed: ['charged', 'settled'],
  widths: {
    posting_date: 56,
    document_number: 74,
    description: 148,
    charged: 62,
    settled: 62,
    running_balance: 64,
  },

  async facts(ctx, params) {
    const { from, to, pay_to_type, pay_to_id } = params;
    const { rows } = await sql<{ name: string }>`${
      pay_to_type === 'Other'
        ? sql`select name from payees where id = ${pay_to_id} and ${reportedContracts(ctx, params, 'contract_id')}`
        : sql`select name from organizations where id = ${pay_to_id}
            and id in (select supplier_id from vendor_linkings where ${reportedContracts(ctx, params, 'contract_id')})`
    }`.execute(ctx.db);
    return [
      ['Payee', rows[0]?.name ?? ''],
      ['Period', `${formatDate(from)} to ${formatDate(to)}`],
    ];
  },

  rows(ctx, params) {
    const { from, to } = checkPeriod(params);
    const payee = sql.ref(params.pay_to_type === 'Other' ? 'payables.payee_id' : 'payables.supplier_id');
    return sql<StatementRow>`(
      with moves as (
        select journals.id, posting_date, source_type, ${survivingDocument('journals.source_type', 'journals.document_id')} as document_id,
          document_number, journals.reference, journals.description, -sum(amount) as owed
        from journal_lines join journals on journals.id = journal_id join payables on payables.id = payable_id
        where ${payee} = ${params.pay_to_id} and posting_date <= ${to} and ${reportedContracts(ctx, params, 'journals.contract_id')}
        group by journals.id
      )
      select id, posting_date, source_type, document_id, document_number, reference, description,
        case when id > 0 and owed > 0 then owed end as charged, case when id > 0 and owed < 0 then -owed end as settled,
        (row_number() over in_order)::int as sequence, sum(owed) over in_order as running_balance
      from (
        select * from moves where posting_date >= ${from}
        union all
        select 0, ${from}, null, null, null, null, 'Balance brought forward', coalesce(sum(owed), 0.00) from moves where posting_date < ${from}
      ) lines
      window in_order as (order by posting_date, id)
    )`;
  },
});

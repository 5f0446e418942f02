import { formatDate } from '@precinct/shared-api';
import { type BalanceRow, trialBalanceApi } from '@precinct/shared-api/ledger';
import { sql } from 'kysely';
import { checkPeriod } from './check-period';
import { reportedContracts, reportRoutes } from './report-routes';

export const trialBalanceRoutes = reportRoutes(trialBalanceApi, {
  title: 'Trial balance',
  summed: ['opening', 'debit', 'credit', 'closing'],
  widths: { gl_code: 48, name: 130, opening: 72, debit: 72, credit: 72, closing: 72 },
  facts: (_, { from, to }) => [['Period', `${formatDate(from)} to ${formatDate(to)}`]],
  rows(ctx, params) {
    const { from, to } = checkPeriod(params);
    return sql<BalanceRow>`(
      select accounts.id, gl_code, accounts.name,
        coalesce(sum(amount) filter (where posting_date < ${from}), 0.00) as opening,
        coalesce(sum(amount) filter (where posting_date >= ${from} and amount > 0), 0.00) as debit,
        coalesce(-sum(amount) filter (where posting_date >= ${from} and amount < 0), 0.00) as credit,
        sum(amount) as closing
      from journal_lines
      join journals on journals.id = journal_id
      join accounts on accounts.id = account_id
      where posting_status <> 'Draft' and posting_date <= ${to} and ${reportedContracts(ctx, params, 'journals.contract_id')}
      group by accounts.id
    )`;
  },
});

import { journalLinesApi, ledgerApi, type LedgerEntry } from '@precinct/shared-api/ledger';
import { type SelectQueryBuilder, sql } from 'kysely';
import { type Context, defineList, onWholeContract } from '../../../platform';
import { HEADING } from './journal-columns';

export function entries({
  db,
  actor,
}: Context): SelectQueryBuilder<{ entries: LedgerEntry }, 'entries', LedgerEntry> {
  const rows = db
    .selectFrom('journal_lines as line')
    .innerJoin('journals', 'journals.id', 'line.journal_id')
    .innerJoin('contracts', 'contracts.id', 'journals.contract_id')
    .innerJoin('organizations as company', 'company.id', 'journals.company_id')
    .innerJoin('accounts', 'accounts.id', 'line.account_id')
    .leftJoin('exports', 'exports.id', 'journals.export_id')
    .leftJoin('fm_codes', 'fm_codes.id', 'line.fm_code_id')
    .select(HEADING)
    .select([
      'line.id',
      'line.version',
      'journal_id',
      'line_number',
      'account_id',
      'line.description',
      'line.fm_code_id',
    ])
    .select(['accounts.gl_code', 'accounts.name as account_name', 'fm_codes.fm_code'])
    .select(sql<string | null>`case when line.amount > 0 then line.amount end`.as('debit'))
    .select(sql<string | null>`case when line.amount < 0 then -line.amount end`.as('credit'))
    .where(onWholeContract(actor, 'general_ledger:read', 'journals.contract_id'));
  return db.selectFrom(rows.as('entries')).selectAll();
}

export const entryList = defineList(ledgerApi.list, entries);

export const journalLineList = defineList(journalLinesApi.list, (ctx, { journal_id }) =>
  entries(ctx).where('journal_id', '=', journal_id),
);

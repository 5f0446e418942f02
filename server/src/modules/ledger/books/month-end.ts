import { anyOf, datesBetween, type Filter, type OutputOf, type Permission } from '@precinct/shared-api';
import type { booksApi, MonthEndCheck } from '@precinct/shared-api/ledger';
import { sql } from 'kysely';
import { type Context, defineEvent, holds, onWholeContract } from '../../../platform';
import { entryList } from '../journals/entry-list';
import { manualJournalList } from '../journals/journal-list';

export interface OpenWork {
  label: string;
  address: string;
  permission: Permission;
  /** The list's column for the date that decides a row's month. */
  dateColumn: string;
  filter: Filter;
  /** Its rows name their company. */
  isOfCompany?: boolean;
  list: { count: (ctx: Context, input: { filter: Filter }) => Promise<number> };
}

/** Each module that keeps documents out of the ledger for a while adds its lists. */
export const monthEndAsked = defineEvent<{ add: (work: OpenWork) => void }>();

const OWN: OpenWork[] = [
  {
    label: 'Manual journals in draft',
    address: '/v2/manual-journals',
    permission: 'general_ledger:read',
    dateColumn: 'posting_date',
    filter: { posting_status: anyOf(['Draft']) },
    isOfCompany: true,
    list: manualJournalList,
  },
  {
    label: 'Ledger entries not yet Posted',
    address: '/v2/general-ledger',
    permission: 'general_ledger:read',
    dateColumn: 'posting_date',
    filter: { posting_status: anyOf(['Pending']) },
    isOfCompany: true,
    list: entryList,
  },
];

/** The checks are up to the month's last day. The two balances are as they stand now. */
export async function monthEnd(
  ctx: Context,
  companyId: number,
  last: string,
): Promise<OutputOf<typeof booksApi.monthEnd>> {
  const { db, actor } = ctx;
  const contracts = await db
    .selectFrom('contracts')
    .select(['id', 'name'])
    .where('client_id', '=', companyId)
    .where(onWholeContract(actor, 'general_ledger:read', 'id'))
    .execute();
  const ids = [0, ...contracts.map(({ id }) => id)];

  // A list's address cannot hold a contract's id, so the names keep its link to this company.
  const ofContracts = {
    contract_id: anyOf(ids),
    ...(contracts.length > 0 && { contract_name: anyOf(contracts.map(({ name }) => name)) }),
  };
  const works: OpenWork[] = [];
  await monthEndAsked.publish(ctx, { add: (work) => works.push(work) });
  const checks: MonthEndCheck[] = [];
  for (const { label, address, permission, dateColumn, list, ...work } of [...works, ...OWN]) {
    if (!holds(actor, permission)) continue;
    const filter = {
      ...work.filter,
      ...(work.isOfCompany ? { company_id: anyOf([companyId]) } : ofContracts),
      [dateColumn]: datesBetween('1900-01-01', last),
    };
    checks.push({ label, address, filter, value: String(await list.count(ctx, { filter })) });
  }

  const { rows } = await sql<{ payables_balance: string; open_documents: string }>`
    select
      (select coalesce(-sum(amount), 0.00) from journal_lines join journals on journals.id = journal_id
        where contract_id = any(${ids}) and posting_status <> 'Draft' and account_id in (
          select account_id from contract_accounts join master_accounts on master_accounts.id = master_gl_account_id
          where purpose = 'Payables' and company_id = ${companyId})) as payables_balance,
      (select coalesce(sum(sign * (total - settled)), 0.00) from payables where contract_id = any(${ids}) and is_live) as open_documents
  `.execute(db);
  return { checks, payables_balance: '0.00', open_documents: '0.00', ...rows[0] };
}

import { subtractMoney, sumMoney } from '@precinct/shared-api';
import type { JournalLink } from '@precinct/shared-api/finance';
import {
  type Journal,
  type JournalRow,
  manualJournalsApi,
  type PostingType,
} from '@precinct/shared-api/ledger';
import type { Expression } from 'kysely';
import { type Context, defineList, given, onWholeContract, timelineOf } from '../../../platform';
import { booksOf, firstOpenDate } from '../books/books-of';
import { entries } from './entry-list';
import { HEADING } from './journal-columns';

function journals({ db, actor }: Context, source?: 'Manual'): Expression<JournalRow> {
  const linked = db.selectFrom('journals').select(['id', 'journal_number as number', 'reverses_id']);
  return db
    .selectFrom('journals')
    .innerJoin('contracts', 'contracts.id', 'journals.contract_id')
    .innerJoin('organizations as company', 'company.id', 'journals.company_id')
    .leftJoin('exports', 'exports.id', 'journals.export_id')
    .leftJoin('users', 'users.id', 'journals.created_by')
    .leftJoin(linked.as('original'), 'original.id', 'journals.reverses_id')
    .leftJoin(linked.as('reversal'), 'reversal.reverses_id', 'journals.id')
    .select(HEADING)
    .select([
      'journals.id',
      'journals.version',
      'journals.description',
      'reference',
      'journals.total',
      'journals.reverses_id',
    ])
    .select([
      'original.number as reverses_number',
      'reversal.id as reversed_by_id',
      'reversal.number as reversed_by_number',
    ])
    .select(['users.name as created_by_name', 'contracts.time_zone'])
    .where(onWholeContract(actor, 'general_ledger:read', 'journals.contract_id'))
    .where(given('source_type', source));
}

export const manualJournalList = defineList(manualJournalsApi.list, (ctx) => journals(ctx, 'Manual'));
export const journalList = defineList(manualJournalsApi.list, (ctx) => journals(ctx));

export async function whyFixed(ctx: Context, journal: JournalRow): Promise<string | undefined> {
  const { source_type, posting_status, export_name, reversed_by_number, posting_date } = journal;
  if (source_type === 'Opening') return 'Import the opening balances again to change them';
  if (source_type !== 'Manual') return 'It follows its document, and changes only through that';
  if (posting_status === 'Draft') return undefined;
  if (posting_status === 'Posted') return 'A Posted journal never changes. Reverse it';
  if (export_name) return `It is in the export ${export_name}. Delete that first, or reverse the journal`;
  if (reversed_by_number) return `It is reversed by ${reversed_by_number}`;
  const isOpen = firstOpenDate(await booksOf(ctx, journal), posting_date) === posting_date;
  return isOpen ? undefined : 'Its month is closed. Reverse it';
}

export async function journalDetail(ctx: Context, journal: JournalRow): Promise<Journal> {
  const lines = await entries(ctx).where('journal_id', '=', journal.id).orderBy('line_number').execute();
  return {
    ...journal,
    lines,
    difference: sumMoney(lines.map(({ debit, credit }) => subtractMoney(debit ?? '0', credit ?? '0'))),
    why_fixed: (await whyFixed(ctx, journal)) ?? null,
    timeline: await timelineOf(ctx, 'journals', journal.id),
  };
}

/** A document's journals, for those who may read the ledger. */
export function journalsOf(
  { db, actor }: Context,
  source_type: PostingType,
  document_id: number,
): Promise<JournalLink[]> {
  return db
    .selectFrom('journals')
    .select(['id', 'journal_number', 'posting_date', 'description', 'total', 'posting_status'])
    .where((where) => where.and({ source_type, document_id }))
    .where(onWholeContract(actor, 'general_ledger:read', 'contract_id'))
    .orderBy('id')
    .execute();
}

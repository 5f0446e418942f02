import { compareDecimals, isZero, sumMoney } from '@precinct/shared-api';
import type { Insertable } from 'kysely';
import {
  type Context,
  insertRecord,
  insertRecords,
  nextNumber,
  refuse,
  type Stored,
  type SystemContext,
  type Tables,
  updateRecord,
} from '../../../platform';
import { whyNoEntries } from '../accounts/account-rules';
import { booksOf, firstOpenDate } from '../books/books-of';

export type Journal = Stored<'journals'>;
export type Entry = Omit<
  Insertable<Tables['journal_lines']>,
  'journal_id' | 'line_number' | 'id' | 'version'
>;

/** Without a posting date it is the document's. Either moves on to the first open day. */
export type Heading = Omit<
  Insertable<Tables['journals']>,
  'company_id' | 'journal_number' | 'posting_date' | 'total' | 'created_by' | 'created_at' | 'id' | 'version'
> & { posting_date?: string };

export const debitsOf = (entries: Entry[]): string =>
  sumMoney(entries.map(({ amount }) => amount).filter((amount) => compareDecimals(amount, '0') > 0));

export async function checkAccountsOpen({ db }: SystemContext, entries: Entry[]): Promise<void> {
  const ids = [0, ...new Set(entries.map(({ account_id }) => account_id))];
  const reason = (await db.selectFrom('accounts').selectAll().where('id', 'in', ids).execute())
    .map(whyNoEntries)
    .find(Boolean);
  if (reason) refuse(reason);
}

export async function addEntries(
  ctx: SystemContext,
  journal_id: number,
  entries: Entry[],
  after = 0,
): Promise<void> {
  await insertRecords(
    ctx,
    'journal_lines',
    entries.map(({ account_id, description, fm_code_id, payable_id, amount }, at) => ({
      journal_id,
      line_number: after + at + 1,
      account_id,
      description,
      fm_code_id,
      payable_id,
      amount,
    })),
  );
}

/** The one way into the ledger. Entries of nothing are left out, and a document that has only those writes no journal. */
export async function writeJournal(
  ctx: SystemContext | Context,
  heading: Heading,
  all: Entry[],
): Promise<Journal | undefined> {
  const entries = all.filter(({ amount }) => !isZero(amount));
  if (entries.length === 0 && heading.posting_status !== 'Draft') return undefined;
  await checkAccountsOpen(ctx, entries);
  const books = await booksOf(ctx, { contract_id: heading.contract_id });
  const posting_date = firstOpenDate(books, heading.posting_date ?? heading.document_date);
  const isPosted = heading.posting_status === 'Posted';
  const journal = await insertRecord(ctx, 'journals', {
    ...heading,
    posting_date,
    posting_status: isPosted ? 'Pending' : heading.posting_status,
    company_id: books.company_id,
    journal_number: await nextNumber(ctx, 'JV', posting_date),
    total: debitsOf(entries),
    created_by: 'actor' in ctx ? ctx.actor.id : null,
    created_at: ctx.now.toISOString(),
  });
  await addEntries(ctx, journal.id, entries);
  // Last, because the database lets no line into a Posted journal.
  return isPosted ? updateRecord(ctx, 'journals', { id: journal.id }, { posting_status: 'Posted' }) : journal;
}

import { negateMoney } from '@precinct/shared-api';
import type { PostingType } from '@precinct/shared-api/ledger';
import { sql } from 'kysely';
import type { Condition, SystemContext } from '../../../platform';
import { type Journal, writeJournal } from './write-journal';

/** Of `journals`: it is no reversal, and has none. */
export const STANDS: Condition = sql<boolean>`(journals.reverses_id is null
  and not exists (select from journals reversal where reversal.reverses_id = journals.id))`;

/** Without a date, it is undone on its own day, or if that month is closed, on the first open one. */
export async function reverseJournal(
  ctx: SystemContext,
  journal: Journal,
  date = journal.posting_date,
): Promise<Journal | undefined> {
  const { id, version: _, ...heading } = journal;
  const lines = await ctx.db
    .selectFrom('journal_lines')
    .selectAll()
    .where('journal_id', '=', id)
    .orderBy('line_number')
    .execute();
  // What came from earlier books was never exported, so its correction is not either.
  const isOpening = journal.posting_status === 'Posted' && journal.export_id === null;
  return writeJournal(
    ctx,
    {
      ...heading,
      posting_date: date > journal.posting_date ? date : journal.posting_date,
      description: `Reversal: ${journal.description}`,
      posting_status: isOpening ? 'Posted' : 'Pending',
      reverses_id: id,
      export_id: null,
    },
    lines.map((line) => ({ ...line, amount: negateMoney(line.amount) })),
  );
}

/** Takes a document out of the ledger. The caller holds the document's lock. */
export async function reverseDocument(
  ctx: SystemContext,
  source_type: PostingType,
  document_id: number,
  date?: string,
): Promise<void> {
  const standing = await ctx.db
    .selectFrom('journals')
    .selectAll()
    .where((where) => where.and({ source_type, document_id }))
    .where(STANDS)
    .execute();
  for (const journal of standing) await reverseJournal(ctx, journal, date);
}

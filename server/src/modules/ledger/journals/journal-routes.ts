import { formatDate, limits } from '@precinct/shared-api';
import { type Journal, journalLinesApi, ledgerApi, manualJournalsApi } from '@precinct/shared-api/ledger';
import {
  type AttachmentOwner,
  authorize,
  type Context,
  deleteRecords,
  eachOrSkip,
  lockRecord,
  logActivity,
  notFound,
  refuse,
  type Route,
  route,
  updateRecord,
} from '../../../platform';
import { reverseJournal } from '../posting/reverse-journal';
import { addEntries } from '../posting/write-journal';
import { entryList, journalLineList } from './entry-list';
import { journalDetail, journalList, manualJournalList } from './journal-list';
import { deleteJournals, entryOf, lockToChange, manualJournals, settleJournal } from './manual-journals';

const readJournal = async (ctx: Context, { id }: { id: number }): Promise<Journal> =>
  journalDetail(ctx, await journalList.one(ctx, { id }));

const lineRoutes: Route[] = [
  route(journalLinesApi.list, journalLineList.page),

  route(journalLinesApi.create, async (ctx, { journal_id: id, ...line }) => {
    const journal = await lockToChange(ctx, id);
    const { lines } = await journalDetail(ctx, journal);
    if (lines.length >= limits.documentLines) refuse(`A journal has at most ${limits.documentLines} lines`);
    await addEntries(ctx, id, [await entryOf(ctx, journal, line)], lines.at(-1)?.line_number);
    await settleJournal(ctx, id);
    return readJournal(ctx, { id });
  }),

  route(journalLinesApi.update, async (ctx, { id, ...line }) => {
    const journal = await lockToChange(ctx, (await entryList.one(ctx, { id })).journal_id);
    await updateRecord(ctx, 'journal_lines', { id }, await entryOf(ctx, journal, line));
    await settleJournal(ctx, journal.id);
    return readJournal(ctx, journal);
  }),

  route(journalLinesApi.delete, async (ctx, selection) => {
    const { id } = await lockToChange(ctx, selection.journal_id);
    const result = await journalLineList.bulk(ctx, selection, {
      run: (rows) => deleteRecords(ctx, 'journal_lines', rows),
    });
    await settleJournal(ctx, id);
    return result;
  }),
];

export const journalRoutes: Route[] = [
  ...manualJournals.routes,
  ...lineRoutes,
  route(ledgerApi.list, entryList.page),
  route(ledgerApi.export, entryList.export),
  route(ledgerApi.totals, (ctx, input) => entryList.totals(ctx, input, ['debit', 'credit'])),
  route(ledgerApi.journal, readJournal),

  route(ledgerApi.delete, (ctx, input) =>
    entryList.bulk(ctx, input, {
      whyNot: ({ source_type }) =>
        source_type === 'Manual' ? undefined : 'Only a manual journal can be deleted',
      async run(rows) {
        const journals = new Map(
          rows.map(({ journal_id: id, journal_number }) => [id, { id, journal_number }]),
        );
        const reasons = new Map(
          (await deleteJournals(ctx, [...journals.values()])).skipped.map(({ id, reason }) => [id, reason]),
        );
        const skipped = rows.flatMap(({ id, journal_id }) => {
          const reason = reasons.get(journal_id);
          return reason ? { id, reason } : [];
        });
        return { total: rows.length - skipped.length, skipped };
      },
    }),
  ),

  route(manualJournalsApi.post, (ctx, input) =>
    manualJournalList.bulk(ctx, input, {
      whyNot: ({ posting_status }) => (posting_status === 'Draft' ? undefined : 'It is in the books already'),
      run: (rows) =>
        eachOrSkip(
          ctx,
          rows,
          ({ journal_number }) => journal_number,
          async ({ id }) => {
            await lockToChange(ctx, id);
            await settleJournal(ctx, id, { posting_status: 'Pending' });
          },
        ),
    }),
  ),

  route(manualJournalsApi.reverse, async (ctx, { id, posting_date, remark }) => {
    authorize(ctx.actor, 'general_ledger:create', await journalList.one(ctx, { id }));
    const journal = await lockRecord(ctx, 'journals', { id });
    const { reversed_by_number, reverses_number } = await journalList.one(ctx, { id });
    if (journal.source_type !== 'Manual')
      refuse('Only a manual journal is reversed here. Edit or cancel its document instead');
    if (journal.posting_status === 'Draft') refuse('A Draft is not in the books. Delete it instead');
    if (reversed_by_number) refuse(`It is reversed already, by ${reversed_by_number}`);
    if (reverses_number) refuse(`It is itself the reversal of ${reverses_number}`);
    if (posting_date < journal.posting_date)
      refuse(`Reverse it on ${formatDate(journal.posting_date)} or later`, 'posting_date');
    const reversal = (await reverseJournal(ctx, journal, posting_date)) ?? notFound('journal');
    await logActivity(ctx, 'journals', id, { action: `Reversed by ${reversal.journal_number}`, remark });
    await logActivity(ctx, 'journals', reversal.id, { action: `Reverses ${journal.journal_number}`, remark });
    return readJournal(ctx, reversal);
  }),
];

export const journalAttachments: AttachmentOwner = {
  table: 'journals',
  changePermission: 'general_ledger:update',
  find: (ctx, id) => journalList.one(ctx, { id }),
};

import { type BulkResult, formatMoney, isZero, subtractMoney, sumMoney } from '@precinct/shared-api';
import { type JournalLineInput, type JournalRow, manualJournalsApi } from '@precinct/shared-api/ledger';
import {
  authorize,
  type Context,
  defineResource,
  deleteRecords,
  eachOrSkip,
  inContract,
  lockRecord,
  logActivity,
  notFound,
  refuse,
  requireReferences,
  updateRecord,
} from '../../../platform';
import { requireDirectAccount } from '../accounts/account-rules';
import { booksOf, firstOpenDate } from '../books/books-of';
import { addEntries, checkAccountsOpen, debitsOf, type Entry, writeJournal } from '../posting/write-journal';
import { journalDetail, journalList, manualJournalList, whyFixed } from './journal-list';

type Owner = Pick<JournalRow, 'contract_id' | 'description'>;

export async function entryOf(
  ctx: Context,
  journal: Owner,
  line: JournalLineInput,
  field = '',
): Promise<Entry> {
  const [debit, credit] = [line.debit ?? '0', line.credit ?? '0'];
  if (isZero(debit) === isZero(credit)) refuse('Give each line either a debit or a credit', `${field}debit`);
  await requireDirectAccount(ctx, journal.contract_id, line.account_id, `${field}account_id`);
  await requireReferences(ctx, journal.contract_id, line, { fm_code_id: 'fm_codes' });
  const { account_id, fm_code_id } = line;
  return {
    account_id,
    fm_code_id,
    description: line.description ?? journal.description,
    amount: subtractMoney(debit, credit),
  };
}

function checkBalanced(entries: Entry[]): void {
  if (entries.length < 2) refuse('A journal needs at least two lines', 'lines');
  const difference = sumMoney(entries.map(({ amount }) => amount));
  if (!isZero(difference))
    refuse(`Debits and credits differ by ${formatMoney(difference.replace('-', ''))}`, 'lines');
}

/** A manual journal that can still change, held until the transaction ends. */
export async function lockToChange(
  ctx: Context,
  id: number,
  action: 'update' | 'delete' = 'update',
): Promise<JournalRow> {
  authorize(ctx.actor, `general_ledger:${action}`, await journalList.one(ctx, { id }));
  await lockRecord(ctx, 'journals', { id });
  const journal = await journalList.one(ctx, { id });
  const reason = await whyFixed(ctx, journal);
  if (reason) refuse(reason);
  if (journal.reverses_number && action === 'update')
    refuse(`It mirrors ${journal.reverses_number}, so it can only be deleted`);
  return journal;
}

/** After any change: the total, and for one that is in the books, the balance and an open posting date. */
export async function settleJournal(
  ctx: Context,
  id: number,
  changes: Partial<JournalRow> = {},
): Promise<void> {
  const before = await lockRecord(ctx, 'journals', { id });
  const {
    description,
    reference,
    document_date = before.document_date,
    posting_status = before.posting_status,
  } = changes;
  const entries = await ctx.db.selectFrom('journal_lines').selectAll().where('journal_id', '=', id).execute();
  if (posting_status !== 'Draft') {
    checkBalanced(entries);
    await checkAccountsOpen(ctx, entries);
  }
  const posting_date = firstOpenDate(await booksOf(ctx, before), document_date);
  await updateRecord(
    ctx,
    'journals',
    { id },
    { description, reference, document_date, posting_status, posting_date, total: debitsOf(entries) },
  );
  const isEntered = before.posting_status === 'Draft' && posting_status !== 'Draft';
  await logActivity(ctx, 'journals', id, { action: isEntered ? 'Entered in the books' : 'Edited' });
}

export function deleteJournals(
  ctx: Context,
  journals: Pick<JournalRow, 'id' | 'journal_number'>[],
): Promise<BulkResult> {
  return eachOrSkip(
    ctx,
    journals,
    ({ journal_number }) => journal_number,
    async ({ id }) => deleteRecords(ctx, 'journals', [await lockToChange(ctx, id, 'delete')]),
  );
}

export const manualJournals = defineResource(manualJournalsApi, {
  table: 'journals',
  locate: inContract,
  list: manualJournalList,
  detail: journalDetail,
  remove: deleteJournals,

  async save(ctx, { lines, ...heading }, before) {
    if (before) await lockToChange(ctx, before.id);
    const entries: Entry[] = [];
    for (const [at, line] of (lines ?? []).entries())
      entries.push(await entryOf(ctx, heading, line, `lines.${at}.`));

    if (!before) {
      if (heading.posting_status !== 'Draft') checkBalanced(entries);
      const journal =
        (await writeJournal(ctx, { ...heading, source_type: 'Manual' }, entries)) ?? notFound('journal');
      await logActivity(ctx, 'journals', journal.id, {
        action: heading.posting_status === 'Draft' ? 'Drafted' : 'Entered in the books',
      });
      return journal;
    }
    if (lines) {
      await deleteRecords(
        ctx,
        'journal_lines',
        await ctx.db.selectFrom('journal_lines').select('id').where('journal_id', '=', before.id).execute(),
      );
      await addEntries(ctx, before.id, entries);
    }
    await settleJournal(ctx, before.id, heading);
    return before;
  },
});

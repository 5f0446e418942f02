import { formatCount, formatDate, formatMoney, isZero, subtractMoney, sumMoney } from '@precinct/shared-api';
import { ledgerApi } from '@precinct/shared-api/ledger';
import {
  authorize,
  type Context,
  defineImport,
  finderOf,
  isTotalLabel,
  planRows,
  refuse,
  todayAt,
} from '../../../platform';
import { nameOfAccount, whyNoEntries } from '../accounts/account-rules';
import { booksOf, firstOpenDate } from '../books/books-of';
import { reverseJournal, STANDS } from '../posting/reverse-journal';
import { type Entry, type Journal, writeJournal } from '../posting/write-journal';
import { accountFinder } from '../rules/rule-in-force';

type Values = Record<'gl_code' | 'debit' | 'credit' | 'balance', string>;

const hasAmount = ({ debit, credit, balance }: Partial<Values>): boolean =>
  (debit ?? credit ?? balance) !== undefined;

const fingerprint = (entries: Entry[]): string =>
  entries
    .map(({ account_id, amount }) => `${account_id} ${amount}`)
    .sort()
    .join();

async function openingOf(
  { db }: Context,
  contractId: number,
): Promise<(Journal & { entries: Entry[] }) | undefined> {
  const journal = await db
    .selectFrom('journals')
    .selectAll()
    .where('contract_id', '=', contractId)
    .where('source_type', '=', 'Opening')
    .where(STANDS)
    .executeTakeFirst();
  return (
    journal && {
      ...journal,
      entries: await db
        .selectFrom('journal_lines')
        .selectAll()
        .where('journal_id', '=', journal.id)
        .execute(),
    }
  );
}

/** A trial balance of earlier books becomes one journal, which is never exported. Another file replaces it. */
export const openingImport = defineImport<Values, { contract_id: number; posting_date: string }>(
  ledgerApi.importOpening,
  {
    kind: 'Opening balances',
    fields: {
      gl_code: {
        label: 'GL code',
        kind: 'code',
        required: true,
        aliases: ['No.', 'Code', 'Account no.', 'Account code', 'G/L Account No.'],
      },
      debit: { label: 'Debit', kind: 'money', aliases: ['Dr', 'Debit amount'] },
      credit: { label: 'Credit', kind: 'money', aliases: ['Cr', 'Credit amount'] },
      balance: {
        label: 'Balance',
        kind: 'money',
        aliases: ['Closing', 'Closing balance', 'Balance at date', 'Net', 'Amount'],
      },
    },

    async save(ctx, run) {
      const { contract_id, posting_date } = run.params;
      authorize(ctx.actor, 'general_ledger:create', { contract_id });
      const books = await booksOf(ctx, { contract_id });
      if (firstOpenDate(books, posting_date) !== posting_date)
        refuse(`${formatDate(posting_date)} is in a closed month`, 'posting_date');
      if (posting_date > (await todayAt(ctx, contract_id)))
        refuse('Opening balances cannot be dated in the future', 'posting_date');
      const accountOf = await accountFinder(ctx, contract_id);
      const chart = await ctx.db
        .selectFrom('accounts')
        .selectAll()
        .where('company_id', '=', books.company_id)
        .execute();
      const accounts = finderOf(chart, 'account', ({ gl_code }) => [gl_code]);

      const rows = run.rows.filter(({ values: { gl_code = '' } }) => {
        const type = accounts.find(gl_code)?.account_type;
        return type ? type !== 'Total' && type !== 'End-Total' : !isTotalLabel(gl_code);
      });
      const totals = run.rows.length - rows.length;
      if (totals > 0)
        run.notice(
          `Left out, so that nothing counts twice: ${formatCount(totals, ['row', 'rows'])} of totals.`,
        );
      const hasAmounts = run.lacksRows || rows.some(({ values }) => hasAmount(values));

      const { plans, repeats } = await planRows(
        { ...run, rows },
        ({ gl_code }) => [gl_code],
        ({ gl_code = '', debit = '0', credit = '0', balance }): Entry => {
          if (!hasAmounts)
            refuse('No amount was found. Choose the columns for Debit and Credit, or for Balance');
          const account = accounts.require(gl_code, 'gl_code');
          const amount = balance === undefined ? subtractMoney(debit, credit) : sumMoney([balance]);
          const reason = isZero(amount) ? undefined : whyNoEntries(account);
          if (reason) refuse(reason, 'gl_code');
          if (account.id !== accountOf('Payables'))
            return { account_id: account.id, description: 'Opening balance', amount };
          run.notice(
            `${nameOfAccount(account)} waits in the Opening balances account, until importing the unpaid invoices moves it.`,
          );
          return { account_id: accountOf('Opening balances'), description: 'Opening payables', amount };
        },
      );
      const entries = plans.filter(({ amount }) => !isZero(amount));
      const idle = totals + repeats + plans.length - entries.length;
      if (run.lacksRows || !hasAmounts || plans.length + repeats < rows.length)
        return { created: entries.length, updated: 0, unchanged: idle };
      const difference = sumMoney(entries.map(({ amount }) => amount));
      if (!isZero(difference))
        refuse(`The file's debits and credits differ by ${formatMoney(difference.replace('-', ''))}`);

      const before = await openingOf(ctx, contract_id);
      if (before?.posting_date === posting_date && fingerprint(before.entries) === fingerprint(entries))
        return { created: 0, updated: 0, unchanged: run.rows.length };
      if (before) {
        const { entries: _, ...journal } = before;
        await reverseJournal(ctx, journal);
        run.notice(`This replaces the opening balances of ${before.journal_number}, which is reversed.`);
      }
      const heading = { contract_id, document_date: posting_date, description: 'Opening balances' };
      await writeJournal(ctx, { ...heading, source_type: 'Opening', posting_status: 'Posted' }, entries);
      return { created: before ? 0 : entries.length, updated: before ? entries.length : 0, unchanged: idle };
    },
  },
);

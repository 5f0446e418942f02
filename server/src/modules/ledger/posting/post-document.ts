import { negateMoney, sumMoney } from '@precinct/shared-api';
import { isDeduction, type PayableType } from '@precinct/shared-api/finance';
import type { PostingType } from '@precinct/shared-api/ledger';
import { sql } from 'kysely';
import { type SystemContext, withIds } from '../../../platform';
import { mappedAccount } from '../accounts/account-rules';
import { booksOf } from '../books/books-of';
import { accountFinder, type Rule, ruleInForce } from '../rules/rule-in-force';
import { type Entry, type Heading, type Journal, writeJournal } from './write-journal';

export interface Source<Type extends PostingType> {
  source_type: Type;
  contract_id: number;
  document_id: number;
  document_number: string;
  document_date: string;
  due_date?: string;
  reference: string | null;
  payee_name: string | null;
}

export interface CostLine {
  description: string;
  amount: string;
  tax: string;
  fm_code_id: number | null;
  service_category_id?: number | null;
  /** Chosen by a person, or that of the invoice line which is credited. */
  account_id?: number | null;
}

function headingOf(source: Source<PostingType>, rule: Rule): Heading {
  const words: Record<string, string | null> = {
    number: source.document_number,
    payee: source.payee_name,
    reference: source.reference,
  };
  return {
    ...source,
    description: rule.txn_description.replace(/\{(\w+)\}/g, (_, key: string) => words[key] ?? '').trim(),
    txn_code: rule.txn_code,
    is_by_vendor: rule.txn_account_type === 'Vendor',
    posting_status: 'Pending',
  };
}

async function accountsOfLines({ db }: SystemContext, lines: CostLine[]): Promise<(number | null)[]> {
  const { rows } = await sql<{ id: number | null }>`
    select ${mappedAccount(sql`line.fm`, sql`line.category`)} as id
    from unnest(${lines.map((line) => line.fm_code_id ?? 0)}::int[], ${lines.map((line) => line.service_category_id ?? 0)}::int[])
      with ordinality as line (fm, category, place)
    order by place
  `.execute(db);
  return rows.map(({ id }) => id);
}

/** Posts an invoice, an expense, a credit note or damages by its rule. It answers where each line went, and whether its GST went with it. */
export async function postPayable(
  ctx: SystemContext,
  source: Source<PayableType>,
  payable_id: number,
  lines: CostLine[],
): Promise<{ accountIds: number[]; is_tax_cost: boolean }> {
  const { contract_id, source_type } = source;
  const rule = await ruleInForce(ctx, contract_id, source_type);
  const accountOf = await accountFinder(ctx, contract_id);
  const is_tax_cost = rule.tax_on === 'Cost' || !(await booksOf(ctx, { contract_id })).is_gst_registered;
  const side = isDeduction(source_type) ? rule.credit : rule.debit;
  const signed = (amount: string): string => (isDeduction(source_type) ? negateMoney(amount) : amount);
  const mapped = side.follows_line ? await accountsOfLines(ctx, lines) : [];
  const heading = headingOf(source, rule);

  const costs = lines.map(({ description, fm_code_id, amount, tax, account_id }, at): Entry => ({
    description,
    fm_code_id,
    account_id: account_id ?? mapped[at] ?? accountOf(side),
    amount: signed(is_tax_cost ? sumMoney([amount, tax]) : amount),
  }));
  const tax = is_tax_cost ? '0.00' : sumMoney(lines.map((line) => line.tax));
  const entries =
    tax === '0.00'
      ? costs
      : [
          ...costs,
          {
            account_id: accountOf('Input tax'),
            description: `GST on ${source.document_number}`,
            amount: signed(tax),
          },
        ];
  const owed = negateMoney(sumMoney(entries.map(({ amount }) => amount)));
  await writeJournal(ctx, heading, [
    ...entries,
    { account_id: accountOf('Payables'), description: heading.description, payable_id, amount: owed },
  ]);
  return { accountIds: costs.map(({ account_id }) => account_id), is_tax_cost };
}

/** Not before what it settles, which may have been posted late, into a month that is now open again. */
async function settlingDate(
  { db }: SystemContext,
  date: string,
  items: { payable_id: number }[],
): Promise<string> {
  const last = await db
    .selectFrom('journal_lines')
    .innerJoin('journals', 'journals.id', 'journal_lines.journal_id')
    .select('posting_date')
    .where(
      withIds(
        items.map(({ payable_id }) => payable_id),
        'payable_id',
      ),
    )
    .where('source_type', 'not in', ['Payment', 'Offset'])
    .where('posting_date', '>', date)
    .orderBy('posting_date', 'desc')
    .executeTakeFirst();
  return last?.posting_date ?? date;
}

/** Posts a payment or an offset. An item's amount is negative for a credit note or damages, and what is left over is paid. */
export async function postSettlement(
  ctx: SystemContext,
  source: Source<'Payment' | 'Offset'>,
  items: { payable_id: number; description: string; amount: string }[],
): Promise<void> {
  const rule = await ruleInForce(ctx, source.contract_id, source.source_type);
  const accountOf = await accountFinder(ctx, source.contract_id);
  const heading = {
    ...headingOf(source, rule),
    posting_date: await settlingDate(ctx, source.document_date, items),
  };
  const paid = sumMoney(items.map(({ amount }) => amount));
  await writeJournal(ctx, heading, [
    ...items.map((item) => ({ ...item, account_id: accountOf('Payables') })),
    ...(paid === '0.00'
      ? []
      : [
          { account_id: accountOf(rule.credit), description: heading.description, amount: negateMoney(paid) },
        ]),
  ]);
}

export async function postReceipt(
  ctx: SystemContext,
  source: Source<'Receipt'>,
  description: string,
  amount: string,
): Promise<Journal | undefined> {
  const rule = await ruleInForce(ctx, source.contract_id, 'Receipt');
  const accountOf = await accountFinder(ctx, source.contract_id);
  const heading = headingOf(source, rule);
  return writeJournal(ctx, heading, [
    { account_id: accountOf(rule.debit), description: heading.description, amount },
    { account_id: accountOf(rule.credit), description, amount: negateMoney(amount) },
  ]);
}

/** An invoice that the accounting system has already, so its journal is Posted from the start and never exported. */
export async function postOpeningInvoice(
  ctx: SystemContext,
  source: Source<'Invoice'>,
  payable_id: number,
  total: string,
): Promise<void> {
  const accountOf = await accountFinder(ctx, source.contract_id);
  const description = `Opening invoice ${source.reference}, ${source.payee_name}`;
  await writeJournal(ctx, { ...source, description, posting_status: 'Posted' }, [
    { account_id: accountOf('Opening balances'), description, amount: total },
    { account_id: accountOf('Payables'), description, payable_id, amount: negateMoney(total) },
  ]);
}

import { limits, type OutputOf, type ParsedInputOf } from '@precinct/shared-api';
import type { transactionsApi } from '@precinct/shared-api/bank';
import { sql } from 'kysely';
import {
  type Context,
  insertRecord,
  insertRecords,
  lockRecord,
  readXml,
  refuse,
  tryOrUndo,
  updateRecord,
} from '../../../platform';
import { authorizeInBooks, booksOf, companyToday } from '../../ledger';
import { matchByReference } from './match-line';
import { readCamt, type StatementLine } from './read-camt';

type Counts = OutputOf<typeof transactionsApi.import>;

/** Statements can overlap. A line that another one brought is known by the bank's reference, with its date and amount. */
async function newLines(
  { db }: Context,
  companyId: number,
  lines: StatementLine[],
): Promise<StatementLine[]> {
  const references = lines.flatMap(({ bank_reference }) => bank_reference ?? []);
  const stored = await db
    .selectFrom('bank_transactions')
    .select(['bank_reference', 'booking_date', 'amount'])
    .where('company_id', '=', companyId)
    .where(sql<boolean>`bank_reference = any(${references}::text[])`)
    .execute();
  const keyOf = ({ bank_reference, booking_date, amount }: (typeof stored)[number]): string =>
    `${bank_reference} ${booking_date} ${amount}`;
  const known = new Set(stored.map(keyOf));
  return lines.filter((line) => !known.has(keyOf(line)));
}

export async function importStatements(
  ctx: Context,
  { company_id, file }: ParsedInputOf<typeof transactionsApi.import>,
): Promise<Counts> {
  await authorizeInBooks(ctx, 'uob_transactions:create', company_id);
  const { bank_account_number, company_name } = await booksOf(ctx, { company_id });
  if (!bank_account_number)
    refuse(`Enter the bank account of ${company_name} in its books first`, 'company_id');
  const statements = readCamt(await readXml(file));
  if (statements.flatMap(({ lines }) => lines).length > limits.smallImportRows)
    refuse(
      `Import at most ${limits.smallImportRows.toLocaleString('en')} entries at once. Ask the bank for shorter periods`,
      'file',
    );
  await sql`select pg_advisory_xact_lock(hashtext('bank statements'), ${company_id})`.execute(ctx.db);

  const today = await companyToday(ctx);
  const counts = { statements: 0, repeated: 0, matched: 0, unmatched: 0 };
  for (const { account, lines, ...heading } of statements) {
    const { statement_number, closing_date } = heading;
    if (account !== bank_account_number)
      refuse(
        `Statement ${statement_number} is of the account ${account.slice(0, 34)}, which is not that of ${company_name}`,
        'file',
      );
    if (lines.some(({ booking_date }) => booking_date > today))
      refuse(`Statement ${statement_number} has an entry that is dated in the future`, 'file');
    const known = await ctx.db
      .selectFrom('bank_statements')
      .select('id')
      .where((where) => where.and({ company_id, statement_number, closing_date }))
      .executeTakeFirst();
    counts[known ? 'repeated' : 'statements'] += 1;
    if (known) continue;

    const statement = await insertRecord(ctx, 'bank_statements', {
      ...heading,
      company_id,
      imported_by: ctx.actor.id,
      imported_at: ctx.now.toISOString(),
    });
    const added = (await newLines(ctx, company_id, lines)).toSorted((a, b) =>
      a.booking_date.localeCompare(b.booking_date),
    );
    for (const line of await insertRecords(
      ctx,
      'bank_transactions',
      added.map((one) => ({ ...one, company_id, statement_id: statement.id })),
    )) {
      const reason = await tryOrUndo(ctx, () => matchByReference(ctx, line));
      if (reason) await updateRecord(ctx, 'bank_transactions', { id: line.id }, { note: reason });
      counts[
        (await lockRecord(ctx, 'bank_transactions', { id: line.id })).status === 'Matched'
          ? 'matched'
          : 'unmatched'
      ] += 1;
    }
  }
  return counts;
}

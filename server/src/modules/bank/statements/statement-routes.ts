import { anyOf, type Option, type ParsedInputOf } from '@precinct/shared-api';
import { type BankStatement, type BankTransaction, transactionsApi } from '@precinct/shared-api/bank';
import { type RawBuilder, sql } from 'kysely';
import {
  type Context,
  defineList,
  lockRecord,
  lookUp,
  refuse,
  type Route,
  route,
  type Subscription,
  updateRecord,
} from '../../../platform';
import { authorizeInBooks, inBooks, monthEndAsked } from '../../ledger';
import { unreceive } from '../paynow/receipts';
import { importStatements } from './import-statements';
import { type BankLine, isDebit, matchable, matchToCode, matchToVoucher, vouchersFor } from './match-line';

const READ = 'uob_transactions:read';

const transactionList = defineList(
  transactionsApi.list,
  ({ actor }) => sql<BankTransaction & BankLine>`(
  select line.*, company.name as company_name, statement_number, coalesce(pv_number, file_name, code.reference) as matched_to
  from bank_transactions line
  join bank_statements statement on statement.id = statement_id
  join organizations company on company.id = line.company_id
  left join payment_vouchers on payment_vouchers.id = voucher_id
  left join payment_files on payment_files.id = payment_file_id
  left join paynow_codes code on code.id = qr_id
  where ${inBooks(actor, READ, 'line.company_id')}
)`,
);

const statementList = defineList(
  transactionsApi.statements,
  ({ actor }) => sql<BankStatement>`(
  select statement.*, company.name as company_name, users.name as imported_by_name, counts.*
  from bank_statements statement
  join organizations company on company.id = company_id
  join users on users.id = imported_by
  cross join lateral (
    select count(*) as line_count, count(*) filter (where status = 'Unmatched') as unmatched_count from bank_transactions where statement_id = statement.id
  ) counts
  where ${inBooks(actor, READ, 'company_id')}
)`,
);

const codesFor = (ctx: Context, line: BankLine): RawBuilder<Option> => sql<Option>`(
  select code.id, reference as name,
    concat_ws(', ', coalesce(to_char(code.amount, 'FM$9,999,999,990.00'), 'Any amount'), code.description) as detail
  from paynow_codes code join contracts on contracts.id = code.contract_id
  where ${matchable(ctx, line)} and ${sql.lit(!isDebit(line))}
)`;

/** Unmatching a voucher leaves its payment as it is: that is undone on the voucher. */
async function matchByHand(
  ctx: Context,
  { id, voucher_id, qr_id, note }: ParsedInputOf<typeof transactionsApi.match>,
): Promise<BankTransaction> {
  await authorizeInBooks(ctx, 'uob_transactions:update', (await transactionList.one(ctx, { id })).company_id);
  if (voucher_id && qr_id) refuse('Choose a voucher or a PayNow code, not both', 'qr_id');
  const before = await lockRecord(ctx, 'bank_transactions', { id });
  const isOffered = async (line: BankLine, code: number): Promise<boolean> =>
    (await lookUp(ctx, codesFor(ctx, line), { id: code })).total > 0;
  if (before.qr_id && !(await isOffered(before, before.qr_id)))
    refuse('This line is matched on a contract outside your duties');
  await unreceive(ctx, id);
  const line = await updateRecord(
    ctx,
    'bank_transactions',
    { id },
    { status: note ? 'Explained' : 'Unmatched', note, voucher_id: null, payment_file_id: null, qr_id: null },
  );
  if (voucher_id) await matchToVoucher(ctx, line, voucher_id);
  if (qr_id && !isDebit(line) && !(await isOffered(line, qr_id)))
    refuse("Choose one of this company's PayNow codes", 'qr_id');
  if (qr_id) await matchToCode(ctx, line, qr_id);
  return transactionList.one(ctx, { id });
}

export const statementRoutes: Route[] = [
  route(transactionsApi.list, transactionList.page),
  route(transactionsApi.export, transactionList.export),
  route(transactionsApi.statements, statementList.page),
  route(transactionsApi.import, importStatements),
  route(transactionsApi.match, matchByHand),
  route(transactionsApi.candidates, async (ctx, { transaction_id, kind, ...query }) => {
    const line = await transactionList.one(ctx, { id: transaction_id });
    return lookUp<Option>(ctx, kind === 'qr' ? codesFor(ctx, line) : vouchersFor(ctx, line), query);
  }),
];

export const addUnmatchedLines: Subscription = monthEndAsked.subscribe((_, { add }) => {
  const filter = { status: anyOf(['Unmatched']) };
  add({
    label: 'Bank statement lines not matched',
    address: '/v2/uob-transactions',
    permission: READ,
    dateColumn: 'booking_date',
    filter,
    isOfCompany: true,
    list: transactionList,
  });
  return Promise.resolve();
});

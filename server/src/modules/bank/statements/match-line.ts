import { formatDate, formatMoney, isZero, type Option } from '@precinct/shared-api';
import { type RawBuilder, sql } from 'kysely';
import {
  type Condition,
  type Context,
  lockRecord,
  logActivity,
  onWholeContract,
  refuse,
  type Stored,
  updateRecord,
} from '../../../platform';
import { payVoucher, returnVoucher } from '../../finance';
import { numbersIn } from '../bank-text';
import { liveTransferOf, setFate } from '../payment-files/transfer-fates';
import { codeQuotedIn, receive } from '../paynow/receipts';

export type BankLine = Stored<'bank_transactions'>;

export const isDebit = ({ amount }: BankLine): boolean => amount.startsWith('-');
export const sizeOf = ({ amount }: BankLine): string => amount.replace('-', '');

/** Of `contracts`: those of the line's company whose documents the actor may match. */
export const matchable = ({ actor }: Context, { company_id }: BankLine): Condition =>
  sql<boolean>`(contracts.client_id = ${company_id} and ${onWholeContract(actor, ['uob_transactions:create', 'uob_transactions:update'], 'contracts.id')})`;

/** Of `voucher`: a payment, or for a credit a return, is recorded here that no statement line shows yet. */
export function awaitsLine(line: BankLine): Condition {
  const journals = sql`select count(*) from journals where source_type = 'Payment' and document_id = voucher.id`;
  const transfers = sql`select count(*) from transfers where voucher_id = voucher.id`;
  const shown = sql`select count(*) from bank_transactions where voucher_id = voucher.id`;
  return isDebit(line)
    ? sql<boolean>`((${journals} and reverses_id is null) > (${shown} and amount < 0)
        + (${transfers} and fate in ('Accepted', 'Returned') and payment_file_id in (select payment_file_id from bank_transactions)))`
    : sql<boolean>`((${journals} and reverses_id is not null) + (${transfers} and fate in ('Rejected', 'Stopped')) > (${shown} and amount > 0))`;
}

/** The vouchers that a line could be: one that awaits it, or one that it would pay or return. */
export function vouchersFor(
  ctx: Context,
  line: BankLine,
): RawBuilder<Option & { cheque_number: string | null; payment_reference: string | null; awaits: boolean }> {
  const isOpen = isDebit(line)
    ? sql`voucher.status = 'Approved'`
    : sql`paid_date <= ${line.booking_date} or exists (select from transfers where voucher_id = voucher.id and fate in ('Sent', 'Pending'))`;
  return sql`(
    select voucher.id, pv_number as name, coalesce(supplier.name, payees.name) || ', ' || voucher.status as detail, cheque_number, payment_reference, ${awaitsLine(line)} as awaits
    from payment_vouchers voucher join contracts on contracts.id = voucher.contract_id
    left join organizations supplier on supplier.id = supplier_id left join payees on payees.id = payee_id
    where ${matchable(ctx, line)} and total = ${sizeOf(line)}::numeric and total > 0 and (${awaitsLine(line)} or ${isOpen})
  )`;
}

export async function matchToVoucher(ctx: Context, line: BankLine, id: number): Promise<void> {
  await ctx.db.selectFrom('payment_vouchers').select('id').where('id', '=', id).forNoKeyUpdate().execute();
  const { rows } = await sql<{
    awaits: boolean;
  }>`select awaits from ${vouchersFor(ctx, line)} vouchers where id = ${id}`.execute(ctx.db);
  const { awaits } =
    rows[0] ??
    refuse(
      `Choose one of this company's vouchers of ${formatMoney(sizeOf(line))} that this line can ${isDebit(line) ? 'pay' : 'return'}`,
      'voucher_id',
    );
  await updateRecord(ctx, 'bank_transactions', { id: line.id }, { status: 'Matched', voucher_id: id });
  if (awaits)
    return logActivity(ctx, 'payment_vouchers', id, {
      action: `Seen on the bank statement of ${formatDate(line.booking_date)}`,
    });

  const voucher = await lockRecord(ctx, 'payment_vouchers', { id });
  const transfer = await liveTransferOf(ctx, id);
  const reason = `Came back on the bank statement of ${formatDate(line.booking_date)}`;
  if (!isDebit(line))
    return transfer && voucher.status !== 'Paid'
      ? setFate(ctx, transfer, 'Rejected', reason)
      : returnVoucher(ctx, voucher, line.booking_date, reason);
  if (transfer) await setFate(ctx, transfer, 'Accepted');
  await payVoucher(ctx, voucher, {
    paid_date: line.booking_date,
    payment_reference: line.reference ?? line.bank_reference,
    how: 'Paid, as the bank statement shows',
  });
}

export async function matchToCode(ctx: Context, line: BankLine, qr_id: number): Promise<void> {
  if (isDebit(line) || isZero(line.amount))
    refuse('Only money that came in can be matched to a PayNow code', 'qr_id');
  await receive(
    ctx,
    qr_id,
    { transaction_id: line.id },
    { received_date: line.booking_date, amount: line.amount, payer: line.counterparty },
  );
  await updateRecord(ctx, 'bank_transactions', { id: line.id }, { status: 'Matched', qr_id });
}

/** The bank debits a file as one sum: all of it, or what it accepted. */
async function fileQuotedIn({ db }: Context, line: BankLine, text: string): Promise<number | undefined> {
  const { rows } = await sql<{ id: number }>`
    select id from payment_files file
    where company_id = ${line.company_id} and bulk_reference = any(${numbersIn(text, 'PF')}::text[]) and status <> 'Voided'
      and ${sizeOf(line)}::numeric in (total, (select sum(amount) from transfers where payment_file_id = file.id and fate in ('Accepted', 'Returned')))
      and not exists (select from bank_transactions where payment_file_id = file.id)
  `.execute(db);
  return rows[0]?.id;
}

/** By our reference and the exact amount, never by the amount alone. */
export async function matchByReference(ctx: Context, line: BankLine): Promise<void> {
  const text = [line.reference, line.text].join(' ');
  const { rows: vouchers } = await sql<{ id: number }>`
    select id from ${vouchersFor(ctx, line)} vouchers
    where name = any(${numbersIn(text, 'PV')}::text[]) or ${line.reference}::words in (cheque_number, payment_reference)
  `.execute(ctx.db);
  const payment_file_id = isDebit(line) ? await fileQuotedIn(ctx, line, text) : undefined;
  if (payment_file_id)
    return void (await updateRecord(
      ctx,
      'bank_transactions',
      { id: line.id },
      { status: 'Matched', payment_file_id },
    ));
  if (vouchers.length === 1 && vouchers[0]) return matchToVoucher(ctx, line, vouchers[0].id);
  const qr_id = isDebit(line)
    ? undefined
    : await codeQuotedIn(ctx, line.company_id, text, matchable(ctx, line));
  if (qr_id) await matchToCode(ctx, line, qr_id);
}

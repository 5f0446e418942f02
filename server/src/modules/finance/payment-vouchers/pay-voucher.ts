import { formatDate, type ParsedInputOf } from '@precinct/shared-api';
import type { vouchersApi } from '@precinct/shared-api/finance';
import {
  authorize,
  type Context,
  defineEvent,
  lockRecord,
  logActivity,
  refuse,
  todayAt,
  updateRecord,
} from '../../../platform';
import { reverseDocument } from '../../ledger';
import { documentDate } from '../documents/new-document';
import { refreshSourcesOf } from '../payables/allocate';
import { postAllocations } from '../payables/allocation-lines';
import { IS_LIVE_TRANSFER, type StoredVoucher, voucherAsDrawer, voucherList } from './voucher-list';
import { voucherNotices } from './voucher-notices';

/** After a voucher's payment has come back. */
export const paymentReturned = defineEvent<{ voucher_id: number; reason: string }>();

interface Payment {
  paid_date: string;
  payment_reference: string | null;
  /** The timeline's words. */
  how: string;
}

/** A payment comes after its voucher's date, and after the return of an earlier one. */
async function firstPayableDate({ db }: Context, { id, pv_date }: StoredVoucher): Promise<string> {
  const last = await db
    .selectFrom('journals')
    .select('posting_date')
    .where('source_type', '=', 'Payment')
    .where('document_id', '=', id)
    .orderBy('posting_date', 'desc')
    .executeTakeFirst();
  return last && last.posting_date > pv_date ? last.posting_date : pv_date;
}

export async function refuseIfInFile({ db }: Context, { id, pv_number }: StoredVoucher): Promise<void> {
  const file = await db
    .selectFrom('transfers')
    .innerJoin('payment_files', 'payment_files.id', 'transfers.payment_file_id')
    .select('file_name')
    .where('voucher_id', '=', id)
    .where(IS_LIVE_TRANSFER)
    .executeTakeFirst();
  if (file)
    refuse(
      `${pv_number} is in the bank file ${file.file_name}. Wait for the bank's result, or void that file`,
    );
}

/** Settles a locked voucher's documents and posts it. A date from the bank is kept between the voucher's own and today. */
export async function payVoucher(
  ctx: Context,
  voucher: StoredVoucher,
  { payment_reference, how, ...payment }: Payment,
): Promise<void> {
  const { id, status, pv_number } = voucher;
  if (status !== 'Approved')
    refuse(
      status === 'Paid'
        ? `${pv_number} is Paid already`
        : `${pv_number} is ${status}. Only an Approved voucher can be paid`,
    );
  const [, paid_date = payment.paid_date] = [
    await firstPayableDate(ctx, voucher),
    payment.paid_date,
    await todayAt(ctx, voucher.contract_id),
  ].sort();
  await updateRecord(ctx, 'payment_vouchers', { id }, { status: 'Paid', paid_date, payment_reference });
  await postAllocations(ctx, voucherAsDrawer(voucher), paid_date, payment_reference);
  await logActivity(ctx, 'payment_vouchers', id, { action: how });
  await voucherNotices.send(ctx, 'voucher_paid', [id]);
}

/** Reverses a locked voucher's payment on the day that it came back. */
export async function returnVoucher(
  ctx: Context,
  voucher: StoredVoucher,
  date: string,
  reason: string,
): Promise<void> {
  const { id, status, pv_number } = voucher;
  if (status !== 'Paid') refuse(`${pv_number} is ${status}. Only a payment that was made can come back`);
  await updateRecord(
    ctx,
    'payment_vouchers',
    { id },
    { status: 'Approved', paid_date: null, payment_reference: null },
  );
  await refreshSourcesOf(ctx, voucherAsDrawer(voucher));
  await reverseDocument(ctx, 'Payment', id, date);
  await logActivity(ctx, 'payment_vouchers', id, { action: 'Payment returned', remark: reason });
  await voucherNotices.send(ctx, 'payment_returned', [id], reason);
  await paymentReturned.publish(ctx, { voucher_id: id, reason });
}

async function lockToUpdate(ctx: Context, id: number): Promise<StoredVoucher> {
  authorize(ctx.actor, 'payment_voucher:update', await voucherList.one(ctx, { id }));
  return lockRecord(ctx, 'payment_vouchers', { id });
}

export async function payByHand(
  ctx: Context,
  { id, payment_mode, paid_date, payment_reference }: ParsedInputOf<typeof vouchersApi.pay>,
): Promise<void> {
  const voucher = await lockToUpdate(ctx, id);
  if (voucher.status === 'Approved') await refuseIfInFile(ctx, voucher);
  await documentDate(ctx, voucher.contract_id, paid_date, 'paid_date');
  const first = await firstPayableDate(ctx, voucher);
  if (paid_date < first) refuse(`It cannot have been paid before ${formatDate(first)}`, 'paid_date');
  const isCheque = payment_mode === 'Cheque';
  await payVoucher(ctx, voucher, {
    paid_date,
    payment_reference,
    how: `Paid by ${isCheque ? 'cheque' : 'hand, with the reference'} ${payment_reference}`,
  });
  const cheque = isCheque
    ? { cheque_number: payment_reference, cheque_date: paid_date }
    : { cheque_number: null, cheque_date: null };
  await updateRecord(ctx, 'payment_vouchers', { id }, { payment_mode, ...cheque });
}

export async function returnByHand(
  ctx: Context,
  { id, returned_date, remark }: ParsedInputOf<typeof vouchersApi.returnPayment>,
): Promise<void> {
  const voucher = await lockToUpdate(ctx, id);
  await documentDate(ctx, voucher.contract_id, returned_date, 'returned_date');
  if (voucher.paid_date && returned_date < voucher.paid_date)
    refuse(`It was paid only on ${formatDate(voucher.paid_date)}`, 'returned_date');
  await returnVoucher(ctx, voucher, returned_date, remark);
}

import { anyOf, type OutputOf } from '@precinct/shared-api';
import type { paymentFilesApi } from '@precinct/shared-api/bank';
import { type Context, lockRecord, logActivity, refuse } from '../../../platform';
import { payVoucher, returnVoucher } from '../../finance';
import { companyToday } from '../../ledger';
import { bankText } from '../bank-text';
import { fileDetail, fileList, type StoredFile, type Transfer } from './payment-file-list';
import { type PaymentResult, readResultFile } from './read-result-file';
import { liveTransferOf, lockTransfers, setFate } from './transfer-fates';

type Outcome = 'paid' | 'refused' | 'pending' | 'unchanged';

/** A fate only moves on, so that reading an older result after a newer one changes nothing. */
async function applyResult(
  ctx: Context,
  file: StoredFile,
  transfer: Transfer,
  { fate, reason }: PaymentResult,
): Promise<Outcome> {
  const { voucher_id: id, fate: was, pv_number } = transfer;
  const voucher = await lockRecord(ctx, 'payment_vouchers', { id });
  const isOpen = was === 'Sent' || was === 'Pending';
  if (fate === 'Rejected' || fate === 'Stopped') {
    if (was === 'Accepted')
      await returnVoucher(
        ctx,
        voucher,
        await companyToday(ctx),
        `${fate} by the bank${reason ? `: ${reason}` : ''}`,
      );
    else if (isOpen) {
      await setFate(ctx, transfer, fate, reason);
      await logActivity(ctx, 'payment_vouchers', id, {
        action: `${fate} by the bank, in ${file.file_name}`,
        remark: reason,
      });
    } else return 'unchanged';
    return 'refused';
  }

  if (was === 'Voided' && (voucher.status !== 'Approved' || (await liveTransferOf(ctx, id))))
    refuse(
      `${file.file_name} was voided here, but the bank has taken it, and ${pv_number} has since been paid, cancelled or sent again. Undo that first, and check with the bank that it was not paid twice`,
      'file',
    );
  if (was === fate || !(isOpen || was === 'Voided')) return 'unchanged';
  await setFate(ctx, transfer, fate);
  if (fate === 'Pending') return 'pending';
  await payVoucher(ctx, voucher, {
    paid_date: file.value_date,
    payment_reference: file.bulk_reference,
    how: `Paid by the bank, in ${file.file_name}`,
  });
  return 'paid';
}

export async function importResult(
  ctx: Context,
  { file: upload }: { file: File },
): Promise<OutputOf<typeof paymentFilesApi.importResult>> {
  const result = readResultFile(Buffer.from(await upload.arrayBuffer()).toString('latin1'));
  const { bulk_reference, account_number } = result;
  const {
    items: [file],
  } = await fileList.page(ctx, { filter: { bulk_reference: anyOf([bulk_reference]) } });
  if (file?.account_number !== account_number)
    refuse(
      `You have no payment file with the reference "${bankText(bulk_reference, 16)}" from that account`,
      'file',
    );

  const unanswered = new Map(
    (await lockTransfers(ctx, file.id)).map((transfer) => [transfer.pv_number, transfer]),
  );
  const counts = { paid: 0, refused: 0, pending: 0, unchanged: 0 };
  for (const payment of result.payments) {
    const transfer =
      unanswered.get(payment.pv_number) ??
      refuse(
        `"${bankText(payment.pv_number, 35)}" is not in ${file.file_name}, or is answered twice`,
        'file',
      );
    if (transfer.amount !== payment.amount || transfer.bank_account_number !== payment.bank_account_number)
      refuse(
        `The bank has another amount or account for ${transfer.pv_number} than ${file.file_name} has. Ask the bank before going on`,
        'file',
      );
    unanswered.delete(payment.pv_number);
    counts[await applyResult(ctx, file, transfer, payment)] += 1;
  }
  if (counts.unchanged < result.payments.length)
    await logActivity(ctx, 'payment_files', file.id, {
      action: `Result read: ${counts.paid} paid, ${counts.refused} refused, ${counts.pending} pending`,
      remark: upload.name,
    });
  return { ...counts, file: await fileDetail(ctx, file) };
}

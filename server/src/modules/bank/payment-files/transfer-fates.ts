import type { ParsedInputOf } from '@precinct/shared-api';
import type { Fate, paymentFilesApi } from '@precinct/shared-api/bank';
import { sql } from 'kysely';
import {
  authorize,
  type Context,
  lockRecord,
  logActivities,
  logActivity,
  refuse,
  type Subscription,
  updateRecord,
  withIds,
} from '../../../platform';
import { IS_LIVE_TRANSFER, paymentReturned } from '../../finance';
import { fileList, type Transfer, transfersOf } from './payment-file-list';

/** Stores what became of a transfer, whose voucher is locked. A file is Processed once the bank has answered for all of it. */
export async function setFate(
  ctx: Context,
  { id, payment_file_id }: Transfer,
  fate: Fate,
  reason: string | null = null,
): Promise<void> {
  const file = await lockRecord(ctx, 'payment_files', { id: payment_file_id });
  await updateRecord(ctx, 'transfers', { id }, { fate, reason });
  const fates = await ctx.db
    .selectFrom('transfers')
    .select('fate')
    .distinct()
    .where('payment_file_id', '=', payment_file_id)
    .execute();
  const has = (...some: Fate[]): boolean => fates.some((one) => some.includes(one.fate));
  const status = has('Sent', 'Pending')
    ? 'Generated'
    : fates.length === 1 && has('Voided')
      ? 'Voided'
      : 'Processed';
  if (file.status !== status) await updateRecord(ctx, 'payment_files', { id: file.id }, { status });
}

export const liveTransferOf = ({ db }: Context, voucherId: number): Promise<Transfer | undefined> =>
  db
    .selectFrom('transfers')
    .selectAll()
    .where('voucher_id', '=', voucherId)
    .where(IS_LIVE_TRANSFER)
    .executeTakeFirst();

export const followReturns: Subscription = paymentReturned.subscribe(async (ctx, { voucher_id, reason }) => {
  const transfer = await liveTransferOf(ctx, voucher_id);
  if (transfer) await setFate(ctx, transfer, 'Returned', reason);
});

/** Locks a file's vouchers and then the file, for someone who may update payments on all its contracts. */
export async function lockTransfers(ctx: Context, fileId: number): Promise<Transfer[]> {
  const transfers = await transfersOf(ctx, fileId);
  for (const transfer of transfers) authorize(ctx.actor, 'uob_payment:update', transfer);
  await sql`select from payment_vouchers where ${withIds(transfers.map(({ voucher_id }) => voucher_id))} order by id for no key update`.execute(
    ctx.db,
  );
  await lockRecord(ctx, 'payment_files', { id: fileId });
  return transfersOf(ctx, fileId);
}

export async function voidFile(
  ctx: Context,
  { id, remark }: ParsedInputOf<typeof paymentFilesApi.void>,
): Promise<void> {
  const { file_name } = await fileList.one(ctx, { id });
  const transfers = await lockTransfers(ctx, id);
  if (transfers.every(({ fate }) => fate === 'Voided')) refuse(`${file_name} is Voided already`);
  const isDebited = await ctx.db
    .selectFrom('bank_transactions')
    .select('id')
    .where('payment_file_id', '=', id)
    .executeTakeFirst();
  if (isDebited || transfers.some(({ fate }) => fate !== 'Sent'))
    refuse(`The bank has taken ${file_name}, so it cannot be voided`);
  for (const transfer of transfers) await setFate(ctx, transfer, 'Voided', remark);
  await logActivity(ctx, 'payment_files', id, { action: 'Voided', remark });
  await logActivities(
    ctx,
    'payment_vouchers',
    transfers.map(({ voucher_id }) => ({
      id: voucher_id,
      action: `The bank file ${file_name} was voided`,
      remark,
    })),
  );
}

import { type Voucher, type VoucherRow, vouchersApi } from '@precinct/shared-api/finance';
import { sql } from 'kysely';
import { type Condition, type Context, defineList, given, type Stored, timelineOf } from '../../../platform';
import { journalsOf } from '../../ledger';
import { currentApprover, documentRows, inQueue } from '../documents/document-rows';
import type { Drawer } from '../payables/allocate';
import { allocationsOf } from '../payables/allocation-lines';
import { PAYEE_ACCOUNT } from '../payees/payee-columns';

export type StoredVoucher = Stored<'payment_vouchers'>;
type ListedVoucher = VoucherRow & Pick<Voucher, 'billing_address' | 'bank_account' | 'why_no_transfer'>;

/** Of `transfers`: the bank has not refused it, and it has been neither voided nor returned. */
export const IS_LIVE_TRANSFER: Condition = sql<boolean>`fate in ('Sent', 'Pending', 'Accepted')`;

export const voucherList = defineList(vouchersApi.list, (ctx, { approval, kind }) =>
  documentRows<ListedVoucher>(ctx, {
    table: 'payment_vouchers',
    permission: 'payment_voucher:read',
    columns: sql`
      contracts.client_id as company_id, case when doc.status = 'Paid' then doc.total end as payment_amount,
      file.id as payment_file_id, file.file_name as payment_file_name, ${currentApprover('Payment Voucher')},
      coalesce(link.billing_address, other.billing_address) as billing_address, ${PAYEE_ACCOUNT}`,
    joins: sql`
      left join transfers on transfers.voucher_id = doc.id and ${IS_LIVE_TRANSFER}
      left join payment_files file on file.id = transfers.payment_file_id`,
    condition: sql<boolean>`(${inQueue(ctx, 'Payment Voucher', approval)} and ${given('contracts.kind', kind)})`,
  }),
);

export async function voucherDetail(ctx: Context, row: ListedVoucher): Promise<Voucher> {
  const lines = await allocationsOf(ctx, 'voucher_id', row.id);
  return {
    ...row,
    lines,
    ap_invoice_ids: lines.flatMap(({ ap_invoice_id }) => ap_invoice_id ?? []),
    journals: await journalsOf(ctx, 'Payment', row.id),
    timeline: await timelineOf(ctx, 'payment_vouchers', row.id),
  };
}

export const voucherAsDrawer = (voucher: StoredVoucher): Drawer => ({
  ...voucher,
  column: 'voucher_id',
  number: voucher.pv_number,
  date: voucher.pv_date,
});

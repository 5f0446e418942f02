import { formatDate } from '@precinct/shared-api';
import { type Voucher, voucherLinesApi, vouchersApi } from '@precinct/shared-api/finance';
import {
  type Context,
  defineList,
  defineResource,
  type Download,
  type Route,
  route,
} from '../../../platform';
import { ofClientContract } from '../documents/new-document';
import { printDocument } from '../documents/print-document';
import { allocationRows, printAllocations } from '../payables/allocation-lines';
import { payByHand, returnByHand } from './pay-voucher';
import { runPayments } from './run-payments';
import { saveVoucher, setVoucherLines, voucherApprovals } from './save-voucher';
import { voucherDetail, voucherList } from './voucher-list';

export const vouchers = defineResource(vouchersApi, {
  table: 'payment_vouchers',
  list: voucherList,
  locate: ofClientContract,
  save: (ctx, input, before) => saveVoucher(ctx, input, before),
  detail: voucherDetail,
  remove: voucherApprovals.remove,
});

const lineList = defineList(voucherLinesApi.list, (_, { payment_voucher_id }) =>
  allocationRows('voucher_id', payment_voucher_id),
);

function voucherPdf(ctx: Context, voucher: Voucher): Promise<Download> {
  const isTransfer = voucher.payment_mode === 'Bank Transfer' && voucher.status !== 'Paid';
  return printDocument(ctx, {
    title: 'Payment voucher',
    number: voucher.pv_number,
    document: voucher,
    facts: [
      ['Date', formatDate(voucher.pv_date)],
      ['Pay to', voucher.pay_to_name],
      ['Address', voucher.billing_address],
      ['Creditor code', voucher.creditor_code],
      ['Paid by', voucher.payment_mode],
      ['Account', isTransfer ? voucher.bank_account : null],
      ['Cheque', voucher.cheque_number],
      ['Paid on', formatDate(voucher.paid_date)],
      ['Payment reference', voucher.payment_reference],
      ['Reference', voucher.pv_references],
      ['Remark', voucher.remark],
      ['Prepared by', voucher.created_by_name],
    ],
    lines: printAllocations(voucher.lines),
    sums: [
      ['Amount', voucher.amount],
      ['GST', voucher.gst],
      ['Total', voucher.total],
    ],
    approvedAs: 'Payment Voucher',
  });
}

export const voucherRoutes: Route[] = [
  ...vouchers.routes,
  ...voucherApprovals.routes,
  route(vouchersApi.pdf, async (ctx, key) => voucherPdf(ctx, await vouchers.get(ctx, key))),
  route(vouchersApi.pay, (ctx, input) => payByHand(ctx, input).then(() => vouchers.get(ctx, input))),
  route(vouchersApi.returnPayment, (ctx, input) =>
    returnByHand(ctx, input).then(() => vouchers.get(ctx, input)),
  ),
  route(vouchersApi.run, runPayments),
  route(voucherLinesApi.list, async (ctx, input) => {
    await voucherList.one(ctx, { id: input.payment_voucher_id });
    return lineList.page(ctx, input);
  }),
  route(voucherLinesApi.create, async (ctx, { payment_voucher_id: id, lines }) => {
    await voucherApprovals.edit(ctx, id, (voucher) => setVoucherLines(ctx, voucher, { wanted: lines }));
    return vouchers.get(ctx, { id });
  }),
  route(voucherLinesApi.delete, (ctx, input) =>
    voucherApprovals.removeLines(ctx, input.payment_voucher_id, [lineList, input], (voucher, removedIds) =>
      setVoucherLines(ctx, voucher, { removedIds }),
    ),
  ),
];

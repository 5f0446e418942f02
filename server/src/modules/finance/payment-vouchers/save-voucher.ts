import {
  compareDecimals,
  formatMoney,
  isZero,
  limits,
  negateMoney,
  type ParsedInputOf,
  subtractMoney,
  sumMoney,
} from '@precinct/shared-api';
import { type AllocationInput, vouchersApi } from '@precinct/shared-api/finance';
import {
  type Context,
  insertRecord,
  logActivity,
  nextNumber,
  notFound,
  refuse,
  todayAt,
  updateRecord,
  withIds,
} from '../../../platform';
import { defineApprovable } from '../documents/define-approvable';
import { authorship, documentDate } from '../documents/new-document';
import { allocate, refreshSourcesOf, releaseSourcesOf } from '../payables/allocate';
import { allocationsOf, namesOf } from '../payables/allocation-lines';
import { IS_FOR_BREACH } from '../payables/draws';
import { payeeKeyOf, requirePayee } from '../payees/require-payee';
import { payVoucher, refuseIfInFile } from './pay-voucher';
import { type StoredVoucher, voucherAsDrawer, voucherList } from './voucher-list';

type Input = ParsedInputOf<typeof vouchersApi.create>;

export const voucherApprovals = defineApprovable({
  type: 'Payment Voucher',
  table: 'payment_vouchers',
  api: vouchersApi,
  list: voucherList,
  numberOf: ({ pv_number }) => pv_number,
  async summarise(ctx, { id }) {
    const lines = await allocationsOf(ctx, 'voucher_id', id);
    return lines.length > 0 ? `Pays ${namesOf(lines)}` : refuse('Add at least one line');
  },
  async approved(ctx, voucher) {
    if (!isZero(voucher.total)) return;
    const paid_date = await todayAt(ctx, voucher.contract_id);
    await payVoucher(ctx, voucher, {
      paid_date,
      payment_reference: null,
      how: 'Paid on approval, as its deductions leave nothing to pay',
    });
  },
  async cancelled(ctx, voucher) {
    await refuseIfInFile(ctx, voucher);
    await refreshSourcesOf(ctx, voucherAsDrawer(voucher));
  },
  release: (ctx, voucher) => releaseSourcesOf(ctx, voucherAsDrawer(voucher)),
});

/** Changes a locked voucher's lines, and stores its totals. */
export async function setVoucherLines(
  ctx: Context,
  voucher: StoredVoucher,
  change: Parameters<typeof allocate>[2],
): Promise<StoredVoucher> {
  const draws = await allocate(ctx, voucherAsDrawer(voucher), change);
  const sumOf = (key: 'tax' | 'total'): string =>
    sumMoney(draws.map((draw) => (draw.source.sign < 0 ? negateMoney(draw[key]) : draw[key])));
  const [gst, total] = [sumOf('tax'), sumOf('total')];
  if (compareDecimals(total, '0') < 0)
    refuse(
      `The deductions are ${formatMoney(negateMoney(total))} more than what is paid. Lower them, and the rest carries forward`,
    );
  return updateRecord(
    ctx,
    'payment_vouchers',
    { id: voucher.id },
    { amount: subtractMoney(total, gst), gst, total },
  );
}

/** Oldest first, as far as they fit. The rest carries forward to the next voucher. */
async function deductBreaches(ctx: Context, voucher: StoredVoucher): Promise<StoredVoucher> {
  const lines = await allocationsOf(ctx, 'voucher_id', voucher.id);
  const standing = await ctx.db
    .selectFrom('payables')
    .select('id')
    .where(IS_FOR_BREACH)
    .where((where) => where.and({ contract_id: voucher.contract_id, is_live: true, is_held: false }))
    .where('supplier_id', '=', voucher.supplier_id)
    .where('item_date', '<=', voucher.pv_date)
    .whereRef('allocated', '<', 'total')
    .orderBy('item_date')
    .orderBy('id')
    .execute();
  const wanted = standing
    .filter(({ id }) => !lines.some(({ source_id }) => source_id === id))
    .slice(0, limits.documentLines - lines.length)
    .map(({ id }) => ({ source_id: id, amount: null }));
  return wanted.length > 0 ? setVoucherLines(ctx, voucher, { wanted, skipsUnfitting: true }) : voucher;
}

async function sourcesOfInvoices(
  { db }: Context,
  contractId: number,
  ids: number[],
): Promise<AllocationInput[]> {
  const invoices = await db
    .selectFrom('ap_invoices as invoice')
    .leftJoin('payables', (join) =>
      join.onRef('document_id', '=', 'invoice.id').on('item_type', '=', 'Invoice').on('is_live', '=', true),
    )
    .select(['invoice.id', 'invoice_number', 'status', 'payables.id as source_id'])
    .where(withIds(ids, 'invoice.id'))
    .where('invoice.contract_id', '=', contractId)
    .execute();
  return [...new Set(ids)].map((id) => {
    const { source_id, invoice_number, status } =
      invoices.find((one) => one.id === id) ?? notFound('AP invoice');
    return {
      source_id: source_id ?? refuse(`${invoice_number} is ${status}. Only a verified invoice can be paid`),
      amount: null,
    };
  });
}

export async function saveVoucher(
  ctx: Context,
  input: Input,
  before?: { id: number; pv_date: string },
  skipsUnfitting = false,
): Promise<{ id: number }> {
  const { payment_mode, pv_references, remark, pv_line_items } = input;
  const key = payeeKeyOf(input);
  const pv_date = await documentDate(
    ctx,
    key.contract_id,
    input.pv_date ?? before?.pv_date ?? null,
    'pv_date',
  );
  const { creditor_code } = await requirePayee(ctx, key, pv_date);
  const isCheque = payment_mode === 'Cheque';
  const values = {
    pv_date,
    creditor_code,
    payment_mode,
    pv_references,
    remark,
    cheque_number: isCheque ? input.cheque_number : null,
    cheque_date: isCheque ? input.cheque_date : null,
  };

  async function setLines(voucher: StoredVoucher): Promise<StoredVoucher> {
    const named = [...pv_line_items, ...(await allocationsOf(ctx, 'voucher_id', voucher.id))].map(
      ({ source_id }) => source_id,
    );
    const invoices = (await sourcesOfInvoices(ctx, key.contract_id, input.ap_invoice_ids)).filter(
      ({ source_id }) => !named.includes(source_id),
    );
    return setVoucherLines(ctx, voucher, {
      wanted: [...invoices, ...pv_line_items],
      removedIds: input.pv_line_items_delete,
      skipsUnfitting,
    });
  }

  if (before) {
    await voucherApprovals.edit(ctx, before.id, async ({ id }) =>
      setLines(await updateRecord(ctx, 'payment_vouchers', { id }, values)),
    );
    return before;
  }
  const voucher = await insertRecord(ctx, 'payment_vouchers', {
    ...key,
    ...values,
    ...authorship(ctx),
    status: 'Draft',
    pv_number: await nextNumber(ctx, 'PV', pv_date),
  });
  await logActivity(ctx, 'payment_vouchers', voucher.id, { action: 'Drafted' });
  const saved = await setLines(voucher);
  return input.applies_damages === false ? saved : deductBreaches(ctx, saved);
}

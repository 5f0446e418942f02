import { type BulkResult, limits, type OutputOf, type ParsedInputOf } from '@precinct/shared-api';
import { type PaymentSource, vouchersApi } from '@precinct/shared-api/finance';
import {
  type Context,
  type Group,
  groupBy,
  lockRecord,
  refuse,
  tryOrUndo,
  whyNotAllowed,
} from '../../../platform';
import { sourceList } from '../payables/source-list';
import { saveVoucher, voucherApprovals } from './save-voucher';

type Input = ParsedInputOf<typeof vouchersApi.run>;
type Outcome = OutputOf<typeof vouchersApi.run>;

/** Oldest first. */
async function openDeductions(
  { db }: Context,
  { contract_id, pay_to_type, pay_to_id }: PaymentSource,
  limit: number,
): Promise<{ id: number }[]> {
  if (pay_to_type === 'Other') return [];
  return db
    .selectFrom('payables')
    .select('id')
    .where((where) =>
      where.and({ contract_id, supplier_id: pay_to_id, sign: -1, is_live: true, is_held: false }),
    )
    .whereRef('allocated', '<', 'total')
    .orderBy('item_date')
    .orderBy('id')
    .limit(limit)
    .execute();
}

async function makeVoucher(
  ctx: Context,
  input: Input,
  sources: Group<PaymentSource>,
): Promise<Outcome['vouchers'][number]> {
  const [first] = sources;
  const room = limits.documentLines - sources.length;
  if (room < 0) refuse(`A voucher has at most ${limits.documentLines} lines. Select fewer for this payee`);
  const deductions = input.applies_deductions ? await openDeductions(ctx, first, room) : [];
  const heading = vouchersApi.create.input.parse({
    client_contract_id: first.contract_id,
    pay_to_type: first.pay_to_type,
    pay_to_id: first.pay_to_id,
    payment_mode: input.payment_mode,
    applies_damages: false,
  });
  const pv_line_items = [...sources, ...deductions].map(({ id }) => ({ source_id: id, amount: null }));
  const { id } = await saveVoucher(ctx, { ...heading, pv_line_items }, undefined, true);
  if (input.submits) await voucherApprovals.submit(ctx, id);
  return { ...(await lockRecord(ctx, 'payment_vouchers', { id })), pay_to_name: first.pay_to_name };
}

/** One voucher for each payee and contract. A payee whose voucher is refused is skipped whole. */
export async function runPayments(ctx: Context, input: Input): Promise<Outcome> {
  const vouchers: Outcome['vouchers'] = [];
  const result = await sourceList.bulk(ctx, input, {
    whyNot: (row) =>
      whyNotAllowed(ctx.actor, 'payment_voucher:create', row) ??
      (input.submits ? whyNotAllowed(ctx.actor, 'payment_voucher:update', row) : undefined),
    async run(rows) {
      if (rows.length > limits.documentsAtOnce)
        refuse(`Select at most ${limits.documentsAtOnce.toLocaleString('en')} documents at once`);
      const skipped: BulkResult['skipped'] = [];
      for (const sources of groupBy(rows, (row) => [row.contract_id, row.pay_to_type, row.pay_to_id])) {
        const reason = await tryOrUndo(ctx, async () =>
          vouchers.push(await makeVoucher(ctx, input, sources)),
        );
        if (reason)
          skipped.push(
            ...sources.map(({ id, pay_to_name }) => ({ id, reason: `${pay_to_name}: ${reason}` })),
          );
      }
      return { total: rows.length - skipped.length, skipped };
    },
  });
  return { ...result, vouchers };
}

import { formatDate, formatMoney } from '@precinct/shared-api';
import { sql } from 'kysely';
import { type Context, type Download, linesTable } from '../../../platform';
import { requireSupplier } from '../../contracts';
import { printDocument } from '../../finance';
import { paymentList } from './account-lists';

const COLUMNS = [
  { label: 'Document', width: 70 },
  { label: 'Your number', width: 120 },
  { label: 'Our number', width: 90 },
  { label: 'Date', width: 62 },
  { label: 'Its total', width: 62, isFigure: true },
  { label: 'This payment', width: 66, isFigure: true },
];

export async function remittanceAdvice(ctx: Context, { id }: { id: number }): Promise<Download> {
  const payment = await paymentList.one(ctx, { id });
  const { name } = await requireSupplier(ctx, payment.contract_id, ctx.actor.organizationId);
  const lines = await ctx.db
    .selectFrom('allocations')
    .innerJoin('payables', 'payables.id', 'allocations.payable_id')
    .select(['item_type', 'item_number', 'item_date', 'reference'])
    .select([
      sql<string>`sign * payables.total`.as('whole'),
      sql<string>`sign * allocations.total`.as('part'),
    ])
    .where('voucher_id', '=', id)
    .orderBy('line_number')
    .execute();
  return printDocument(ctx, {
    title: 'Remittance advice',
    number: payment.pv_number,
    document: { ...payment, status: 'Paid' },
    facts: [
      ['Paid to', name],
      ['Paid on', formatDate(payment.paid_date)],
      ['Paid by', payment.payment_mode],
      ['Reference', payment.payment_reference],
    ],
    lines: linesTable(
      COLUMNS,
      lines.map((line) => [
        line.item_type,
        line.reference,
        line.item_number,
        formatDate(line.item_date),
        formatMoney(line.whole),
        formatMoney(line.part),
      ]),
    ),
    sums: [['Total paid', payment.total]],
  });
}

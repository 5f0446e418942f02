import { addDays, type ParsedInputOf } from '@precinct/shared-api';
import type { invoicesApi } from '@precinct/shared-api/finance';
import { sql } from 'kysely';
import {
  type Context,
  holds,
  insertRecord,
  insertRecords,
  logActivity,
  nextNumber,
  refuse,
} from '../../../platform';
import { priceInvoice } from './price-invoice';

type Input = ParsedInputOf<typeof invoicesApi.create>;

/** Until the invoice is saved, nobody else can bill these orders or move them. */
async function lockOrders({ db }: Context, { lines }: Input): Promise<void> {
  const owners = db
    .selectFrom('order_items')
    .select('order_id')
    .where(
      'id',
      'in',
      lines.map(({ order_item_id }) => order_item_id),
    );
  await db
    .selectFrom('orders')
    .select('id')
    .where('id', 'in', owners)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
}

async function refuseRepeat(
  { db, actor }: Context,
  { supplier_id, supplier_invoice_ref_no: reference }: Input,
): Promise<void> {
  const first = await db
    .selectFrom('ap_invoices')
    .select(['invoice_number', 'contract_id'])
    .where('supplier_id', '=', supplier_id)
    .where('status', '!=', 'Cancelled')
    .where(
      sql<boolean>`lower(replace(supplier_invoice_ref_no, ' ', '')) = lower(replace(${reference}::words, ' ', ''))`,
    )
    .executeTakeFirst();
  if (!first) return;
  const where = holds(actor, 'ap_invoice:read', first) ? `as ${first.invoice_number}` : 'outside your duties';
  refuse(`The supplier's invoice ${reference} is already booked, ${where}`, 'supplier_invoice_ref_no');
}

export async function bookInvoice(ctx: Context, input: Input): Promise<number> {
  await lockOrders(ctx, input);
  const { lines, supplier, amount, gst, total } = await priceInvoice(ctx, input);
  await refuseRepeat(ctx, input);

  const { invoice_date } = input;
  const { id, invoice_number } = await insertRecord(ctx, 'ap_invoices', {
    contract_id: input.client_contract_id,
    supplier_id: input.supplier_id,
    supplier_invoice_ref_no: input.supplier_invoice_ref_no,
    invoice_number: await nextNumber(ctx, 'AP', invoice_date),
    creditor_code: supplier.creditor_code,
    invoice_date,
    due_date: addDays(invoice_date, supplier.payment_term_days),
    amount,
    gst,
    total,
    remark: input.remark,
    created_by: ctx.actor.id,
    created_at: ctx.now.toISOString(),
  });
  await insertRecords(
    ctx,
    'ap_invoice_lines',
    lines.map((line, index) => ({
      ap_invoice_id: id,
      line_number: index + 1,
      order_item_id: line.order_item_id,
      quantity: line.quantity,
      unit_price: line.unit_price,
      tax_version_id: line.tax_version_id,
      tax_rate: line.tax_rate,
      billable_amount: line.billable_amount,
      billable_tax_amount: line.billable_tax_amount,
      billable_total_amount: line.billable_total_amount,
    })),
  );
  await logActivity(ctx, 'ap_invoices', id, { action: 'Booked' });
  for (const orderId of new Set(lines.map(({ order_id }) => order_id))) {
    await logActivity(ctx, 'orders', orderId, { action: `Billed on ${invoice_number}`, isInternal: true });
  }
  return id;
}

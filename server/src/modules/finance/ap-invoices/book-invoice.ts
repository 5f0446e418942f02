import { addDays } from '@precinct/shared-api';
import type { Insertable } from 'kysely';
import {
  type Context,
  insertRecord,
  insertRecords,
  logActivities,
  logActivity,
  nextNumber,
  type Tables,
  withIds,
} from '../../../platform';
import { authorship } from '../documents/new-document';
import { type InvoiceTerms, type PricedInvoice, priceInvoice, type StoredInvoice } from './price-invoice';
import { refuseRepeat } from './refuse-repeat';

type Heading = Pick<StoredInvoice, 'supplier_invoice_ref_no' | 'remark'>;
type LineValues = Omit<Insertable<Tables['ap_invoice_lines']>, 'ap_invoice_id' | 'line_number'>;

/** Until the invoice is saved, nobody else can bill these orders or move them. */
export async function lockOrders({ db }: Context, lines: { order_item_id: number }[]): Promise<void> {
  const owners = db
    .selectFrom('order_items')
    .select('order_id')
    .where(
      withIds(
        lines.map(({ order_item_id }) => order_item_id),
        'order_items.id',
      ),
    );
  await db
    .selectFrom('orders')
    .select('id')
    .where('id', 'in', owners)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
}

export function lineValues(line: PricedInvoice['lines'][number]): LineValues {
  const {
    order_item_id,
    quantity,
    unit_price,
    tax_version_id,
    is_tax_chosen,
    tax_rate,
    billable_amount,
    billable_tax_amount,
    billable_total_amount,
  } = line;
  return {
    order_item_id,
    quantity,
    unit_price,
    tax_version_id,
    is_tax_chosen,
    tax_rate,
    billable_amount,
    billable_tax_amount,
    billable_total_amount,
  };
}

export function invoiceValues(
  { supplier_invoice_ref_no, remark, invoice_date, printed_gst }: InvoiceTerms & Heading,
  { supplier, tax_rounding, amount, gst, total }: PricedInvoice,
): Omit<
  Insertable<Tables['ap_invoices']>,
  'contract_id' | 'supplier_id' | 'invoice_number' | 'created_by' | 'created_at'
> {
  const due_date = addDays(invoice_date, supplier.payment_term_days);
  return {
    supplier_invoice_ref_no,
    remark,
    invoice_date,
    due_date,
    printed_gst,
    creditor_code: supplier.creditor_code,
    tax_rounding,
    amount,
    gst,
    total,
  };
}

export async function logOnOrders(
  ctx: Context,
  lines: { order_id: number }[],
  action: string,
): Promise<void> {
  const ids = [...new Set(lines.map(({ order_id }) => order_id))];
  await logActivities(
    ctx,
    'orders',
    ids.map((id) => ({ id, action, isInternal: true })),
  );
}

export async function bookInvoice(ctx: Context, input: InvoiceTerms & Heading): Promise<number> {
  await lockOrders(ctx, input.lines);
  const priced = await priceInvoice(ctx, input);
  await refuseRepeat(ctx, input.supplier_id, input.supplier_invoice_ref_no);
  const { id, invoice_number } = await insertRecord(ctx, 'ap_invoices', {
    ...invoiceValues(input, priced),
    ...authorship(ctx),
    ...(input.accepted_by && { created_by: input.accepted_by }),
    contract_id: input.client_contract_id,
    supplier_id: input.supplier_id,
    invoice_number: await nextNumber(ctx, 'AP', input.invoice_date),
  });
  await insertRecords(
    ctx,
    'ap_invoice_lines',
    priced.lines.map((line, at) => ({ ...lineValues(line), ap_invoice_id: id, line_number: at + 1 })),
  );
  await logActivity(ctx, 'ap_invoices', id, { action: 'Booked' });
  await logOnOrders(ctx, priced.lines, `Billed on ${invoice_number}`);
  return id;
}

import {
  type Context,
  logActivity,
  refuse,
  type Stored,
  updateRecord,
  updateRecords,
} from '../../../platform';
import { closePayable, openPayable, type PayableTerms } from '../payables/payables';
import { invoiceNotices } from './invoice-notices';
import type { StoredInvoice } from './price-invoice';

export type StoredLine = Stored<'ap_invoice_lines'> & {
  order_id: number;
  order_number: string;
  description: string;
  fm_code_id: number | null;
  service_category_id: number | null;
};

export function storedLines({ db }: Context, invoiceId: number): Promise<StoredLine[]> {
  return db
    .selectFrom('ap_invoice_lines as line')
    .innerJoin('order_items as item', 'item.id', 'line.order_item_id')
    .innerJoin('orders', 'orders.id', 'item.order_id')
    .selectAll('line')
    .select(['order_id', 'order_number', 'item.description', 'fm_code_id', 'service_category_id'])
    .where('ap_invoice_id', '=', invoiceId)
    .orderBy('line.line_number')
    .execute();
}

export function payableTermsOf(
  invoice: StoredInvoice,
  description: string,
): PayableTerms & { item_type: 'Invoice' } {
  const {
    id,
    contract_id,
    supplier_id,
    invoice_number,
    invoice_date,
    due_date,
    supplier_invoice_ref_no,
    gst,
    total,
  } = invoice;
  return {
    item_type: 'Invoice',
    document_id: id,
    contract_id,
    supplier_id,
    item_number: invoice_number,
    item_date: invoice_date,
    due_date,
    reference: supplier_invoice_ref_no,
    description,
    tax: gst,
    total,
  };
}

/** Writes a locked invoice into the ledger. */
export async function verifyInvoice(ctx: Context, invoice: StoredInvoice): Promise<void> {
  const lines = await storedLines(ctx, invoice.id);
  const held = lines.find(({ line_status }) => line_status === 'On Hold');
  if (held) refuse(`Line ${held.line_number} is On Hold. Release it or remove it first`);
  const orders = [...new Set(lines.map(({ order_number }) => order_number))];
  const { accountIds, is_tax_cost } = await openPayable(
    ctx,
    payableTermsOf(invoice, orders.length > 3 ? `${orders.length} orders` : orders.join(', ')),
    lines.map(
      ({
        order_number,
        description,
        billable_amount,
        billable_tax_amount,
        fm_code_id,
        service_category_id,
      }) => ({
        description: `${order_number} ${description}`,
        amount: billable_amount,
        tax: billable_tax_amount,
        fm_code_id,
        service_category_id,
      }),
    ),
  );
  await updateRecords(
    ctx,
    'ap_invoice_lines',
    lines.map((before, at) => ({
      before,
      changes: { line_status: 'Verified' as const, account_id: accountIds[at] },
    })),
  );
  await updateRecord(ctx, 'ap_invoices', { id: invoice.id }, { status: 'Verified', is_tax_cost });
  await invoiceNotices.send(ctx, 'invoice_verified', [invoice.id]);
}

/** Takes a locked, Verified invoice out of the ledger. */
export async function unverifyInvoice(ctx: Context, { id, invoice_number }: StoredInvoice): Promise<void> {
  const credit = await ctx.db
    .selectFrom('credit_notes')
    .innerJoin('credit_note_lines as credit', 'credit.credit_note_id', 'credit_notes.id')
    .innerJoin('ap_invoice_lines as line', 'line.id', 'credit.ap_invoice_line_id')
    .select('doc_no')
    .where('ap_invoice_id', '=', id)
    .where('status', '!=', 'Cancelled')
    .executeTakeFirst();
  if (credit) refuse(`${invoice_number} is credited by ${credit.doc_no}. Cancel that first`);
  await closePayable(ctx, 'Invoice', id);
  await updateRecord(ctx, 'ap_invoices', { id }, { status: 'Pending Verification' });
  await logActivity(ctx, 'ap_invoices', id, { action: 'Its journal is reversed', isInternal: true });
}

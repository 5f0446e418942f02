import { compareDecimals, formatMoney, limits, sumMoney } from '@precinct/shared-api';
import { editableInvoiceStatuses } from '@precinct/shared-api/finance';
import {
  type Context,
  deleteOrRefuse,
  insertRecord,
  lockRecord,
  logActivity,
  refuse,
  updateRecord,
} from '../../../platform';
import { invoiceValues, lineValues, lockOrders, logOnOrders } from './book-invoice';
import { invoiceList, whyNotOnInvoice } from './invoice-list';
import { type InvoiceTerms, priceInvoice, type StoredInvoice } from './price-invoice';
import { refuseRepeat } from './refuse-repeat';
import { type StoredLine, storedLines, unverifyInvoice } from './verify-invoice';

type Edit = Pick<InvoiceTerms, 'invoice_date' | 'lines' | 'printed_gst'> &
  Pick<StoredInvoice, 'supplier_invoice_ref_no' | 'remark'>;
type Line = InvoiceTerms['lines'][number];

export async function lockToEdit(
  ctx: Context,
  key: { id: number; version?: number },
): Promise<StoredInvoice> {
  const reason = whyNotOnInvoice(ctx.actor, 'ap_invoice:update', await invoiceList.one(ctx, key));
  if (reason) refuse(reason);
  const invoice = await lockRecord(ctx, 'ap_invoices', key);
  if (!editableInvoiceStatuses.includes(invoice.status))
    refuse(`${invoice.invoice_number} is ${invoice.status}, so it can no longer be changed`);
  if (invoice.is_opening) refuse('An opening invoice cannot be changed. Delete it, and import it again');
  return invoice;
}

const asEntered = ({ order_item_id, quantity, tax_version_id, is_tax_chosen }: StoredLine): Line => ({
  order_item_id,
  quantity,
  tax_version_id: is_tax_chosen ? tax_version_id : null,
});

const isSameLine = (one: Line, other: Line): boolean =>
  one.order_item_id === other.order_item_id &&
  one.tax_version_id === other.tax_version_id &&
  compareDecimals(one.quantity, other.quantity) === 0;

function changesOnlyRemark(
  before: StoredInvoice,
  stored: StoredLine[],
  { invoice_date, supplier_invoice_ref_no, printed_gst, lines }: Edit,
): boolean {
  return (
    invoice_date === before.invoice_date &&
    supplier_invoice_ref_no === before.supplier_invoice_ref_no &&
    (printed_gst && sumMoney([printed_gst])) === before.printed_gst &&
    lines.length === stored.length &&
    stored.every((line) => lines.some((wanted) => isSameLine(asEntered(line), wanted)))
  );
}

/** A Verified invoice leaves the ledger, and waits to be verified again. */
export async function editInvoice(ctx: Context, before: StoredInvoice, edit: Edit): Promise<void> {
  const { id, invoice_number, contract_id, supplier_id } = before;
  const stored = await storedLines(ctx, id);
  if (changesOnlyRemark(before, stored, edit))
    return void (await updateRecord(ctx, 'ap_invoices', { id }, { remark: edit.remark }));

  await lockOrders(ctx, [...stored, ...edit.lines]);
  const terms = { ...edit, client_contract_id: contract_id, supplier_id };
  const priced = await priceInvoice(ctx, terms, before);
  await refuseRepeat(ctx, supplier_id, edit.supplier_invoice_ref_no, id);
  if (before.status === 'Verified') await unverifyInvoice(ctx, before);

  const dropped = stored.filter(
    (line) => !priced.lines.some(({ order_item_id }) => order_item_id === line.order_item_id),
  );
  await deleteOrRefuse(ctx, 'ap_invoice_lines', dropped, 'A line');
  let line_number = stored.at(-1)?.line_number ?? 0;
  for (const line of priced.lines) {
    const was = stored.find(({ order_item_id }) => order_item_id === line.order_item_id);
    const isChanged =
      was?.line_status === 'Verified' && was.billable_total_amount !== line.billable_total_amount;
    if (was)
      await updateRecord(
        ctx,
        'ap_invoice_lines',
        { id: was.id },
        { ...lineValues(line), ...(isChanged && { line_status: 'Pending' }) },
      );
    else
      await insertRecord(ctx, 'ap_invoice_lines', {
        ...lineValues(line),
        ap_invoice_id: id,
        line_number: (line_number += 1),
      });
  }
  await updateRecord(ctx, 'ap_invoices', { id }, invoiceValues(terms, priced));
  await logActivity(ctx, 'ap_invoices', id, {
    action:
      priced.total === before.total
        ? 'Edited'
        : `Edited, from ${formatMoney(before.total)} to ${formatMoney(priced.total)}`,
  });
  await logOnOrders(
    ctx,
    priced.lines.filter((line) => !stored.some(({ order_id }) => order_id === line.order_id)),
    `Billed on ${invoice_number}`,
  );
}

/** A printed GST figure was that of the old lines, so it is dropped. */
export async function editInvoiceLines(
  ctx: Context,
  id: number,
  change: (lines: (Line & { id?: number })[]) => Line[],
): Promise<void> {
  const before = await lockToEdit(ctx, { id });
  const lines = change((await storedLines(ctx, id)).map((line) => ({ ...asEntered(line), id: line.id })));
  if (lines.length === 0) refuse('Keep at least one line, or cancel the invoice');
  if (lines.length > limits.documentLines) refuse(`Use at most ${limits.documentLines} lines`, 'lines');
  await editInvoice(ctx, before, { ...before, printed_gst: null, lines });
}

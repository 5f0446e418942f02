import * as z from 'zod';
import {
  bulkEndpoint,
  column,
  endpoint,
  exportEndpoint,
  field,
  importEndpoints,
  limits,
  listEndpoint,
  type Statuses,
  timelineEntry,
} from '../core';
import { orderStatuses } from '../orders/order-moves';
import { journalLink, relatedDocument } from './documents';
import { type Move, moveEndpoint } from './moves';

export const invoiceStatuses = {
  Draft: 'neutral',
  'Pending Verification': 'warning',
  Verified: 'success',
  'In Payment': 'active',
  Paid: 'success',
  Cancelled: 'neutral',
} as const satisfies Statuses;

export type InvoiceStatus = keyof typeof invoiceStatuses;

/** Editing a Verified invoice reverses its journal, and it is verified again. */
export const editableInvoiceStatuses: readonly InvoiceStatus[] = [
  'Draft',
  'Pending Verification',
  'Verified',
];

export const invoiceMoves: readonly Move<InvoiceStatus>[] = [
  { label: 'Submit', done: 'Submitted for verification', from: ['Draft'], to: 'Pending Verification' },
  { label: 'Verify', done: 'Verified', from: ['Pending Verification'], to: 'Verified' },
  { label: 'Send back', done: 'Sent back', from: ['Pending Verification'], to: 'Draft', needsReason: true },
  {
    label: 'Cancel invoice',
    done: 'Cancelled',
    from: editableInvoiceStatuses,
    to: 'Cancelled',
    needsReason: true,
  },
];

/** An invoice with a line On Hold cannot be verified. Verifying it marks the others. */
export const lineStatuses = {
  Pending: 'neutral',
  Verified: 'success',
  'On Hold': 'danger',
} as const satisfies Statuses;
export type LineStatus = keyof typeof lineStatuses;

const invoiceRow = z.object({
  id: column.id(),
  version: column.number(),
  contract_id: column.id(),
  client_contract_id: column.id(),
  supplier_id: column.id(),
  invoice_number: column.text('Invoice no.'),
  status: column.status('Status', invoiceStatuses),
  supplier_name: column.text('Supplier'),
  creditor_code: column.text('Creditor code').nullable(),
  supplier_invoice_ref_no: column.text("Supplier's no."),
  invoice_date: column.date('Invoice date'),
  due_date: column.date('Due'),
  amount: column.money('Amount'),
  gst: column.money('GST'),
  total: column.money('Total'),
  /** Null until it is verified. */
  outstanding: column.money('Unpaid').nullable(),
  /** Imported unpaid from earlier books. It has no lines, and cannot be edited. */
  is_opening: column.boolean('Opening'),
  contract_name: column.text('Contract'),
  remark: column.text('Remark').nullable(),
  time_zone: column.text(),
});

const pricedLine = z.object({
  order_item_id: column.id(),
  order_id: column.id(),
  order_number: column.text('Order no.'),
  order_line_number: column.number('Order line'),
  service_name: column.text('Category').nullable(),
  item_description: column.text('Work'),
  building_path: column.text('Location'),
  qty_ordered: column.decimal('Ordered'),
  qty_delivered: column.decimal('Delivered'),
  /** Of the order's line. */
  net_amount: column.money('Order amount'),
  quantity: column.decimal('Billed'),
  unit_price: column.money('Unit price'),
  tax_version_id: column.id(),
  tax_code: column.text('Tax code'),
  tax_rate: column.decimal('Tax rate (%)'),
  billable_amount: column.money('Amount'),
  billable_tax_amount: column.money('GST'),
  billable_total_amount: column.money('Total'),
  expense_fm_code: column.text('FM code').nullable(),
});

const storedLine = pricedLine.extend({
  id: column.id(),
  contract_id: column.id(),
  ap_invoice_id: column.id(),
  invoice_status: column.status('Invoice status', invoiceStatuses),
  line_number: column.number('Line'),
  order_issue_date: column.date('Order date'),
  /** The user chose its tax version, so it does not follow the invoice's date. */
  is_tax_chosen: column.boolean(),
  /** The account that verifying posted it to. */
  expense_gl_code: column.text('GL account').nullable(),
  line_status: column.status('Status', lineStatuses),
});

const invoice = invoiceRow.extend({
  /** The supplier's printed GST, if it was booked instead of ours. */
  printed_gst: z.string().nullable(),
  lines: z.array(storedLine),
  /** The credit notes, vouchers and offsets that name it. */
  related: z.array(relatedDocument),
  journals: z.array(journalLink),
  timeline: z.array(timelineEntry),
});

const pricing = z.object({
  lines: z.array(pricedLine),
  amount: z.string(),
  gst: z.string(),
  total: z.string(),
});

const billableOrder = z.object({
  id: column.id(),
  contract_id: column.id(),
  supplier_id: column.id(),
  order_number: column.text('Order no.'),
  order_status: column.status('Status', orderStatuses),
  description: column.text('Work'),
  supplier_name: column.text('Supplier'),
  property_name: column.text('Location'),
  contract_name: column.text('Contract'),
  order_issue_date: column.date('Issued'),
  net_amount: column.money('Order total'),
  billable_amount: column.money('Still to bill'),
  time_zone: column.text(),
  lines: z.array(
    z.object({
      order_item_id: z.number(),
      order_line_number: z.number(),
      item_description: z.string(),
      unit_price: z.string(),
      qty_delivered: z.string(),
      qty_billable: z.string(),
      net_amount: z.string(),
      billable_amount: z.string(),
    }),
  ),
});

export type InvoiceRow = z.output<typeof invoiceRow>;
export type Invoice = z.output<typeof invoice>;
export type InvoiceLine = z.output<typeof pricedLine>;
export type StoredInvoiceLine = z.output<typeof storedLine>;
export type InvoicePricing = z.output<typeof pricing>;
export type BillableOrder = z.output<typeof billableOrder>;

/** Without a tax version, a line takes the one in force on the invoice's date. */
const lineTerms = { quantity: field.quantity, tax_version_id: field.optional(field.id) };
const lineInput = z.object({ order_item_id: field.id, ...lineTerms });

const terms = {
  invoice_date: field.date,
  lines: z
    .array(lineInput, { error: 'Choose at least one line' })
    .min(1, 'Choose at least one line')
    .max(limits.documentLines, `Use at most ${limits.documentLines} lines`),
  /** Booked instead of our own figure, if it is within the company's tolerance. */
  printed_gst: field.optional(field.money),
};

const parties = { client_contract_id: field.id, supplier_id: field.id };
const heading = { supplier_invoice_ref_no: field.text(35), remark: field.optionalText(2000) };

/** With `id`, that invoice is being edited, so what it bills now is free to bill. */
const pricingInput = z.object({ ...parties, ...terms, id: field.id.optional() });
export type InvoicePricingInput = z.output<typeof pricingInput>;

const list = listEndpoint('GET /api/ap-invoice', {
  noun: ['AP invoice', 'AP invoices'],
  access: 'ap_invoice:read',
  row: invoiceRow,
  /** `order_id` keeps the invoices that bill that order. */
  params: z.object({ order_id: field.id.optional() }),
  defaultSort: { column: 'id', direction: 'desc' },
  whyNotSelectable: ({ status }) =>
    status === 'In Payment' || status === 'Paid' ? `The invoice is ${status}` : undefined,
});

const billableOrders = listEndpoint('GET /api/ap-invoice/wo', {
  noun: ['order to invoice', 'orders to invoice'],
  access: 'ap_invoice:create',
  row: billableOrder,
  defaultSort: { column: 'id', direction: 'asc' },
  defaultLimit: -1,
});

export const invoicesApi = {
  list,
  export: exportEndpoint(list),
  billableOrders,
  exportBillableOrders: exportEndpoint(billableOrders),
  get: endpoint('GET /api/ap-invoice/{id}', {
    summary: 'Read an AP invoice',
    access: 'ap_invoice:read',
    input: field.byId,
    output: invoice,
  }),
  pdf: endpoint('GET /api/ap-invoice/generate-pdf/{id}', {
    summary: 'Print an AP invoice as it is booked',
    access: 'ap_invoice:read',
    input: field.byId,
    output: 'file',
  }),
  price: endpoint('POST /api/ap-invoice/preview', {
    summary: 'Work out the amounts and GST of an invoice without saving it',
    access: 'ap_invoice:create',
    alsoOpenTo: ['ap_invoice:update'],
    input: pricingInput,
    output: pricing,
  }),
  create: endpoint('POST /api/ap-invoice', {
    summary: "Book a supplier's invoice against delivered order lines",
    access: 'ap_invoice:create',
    input: z.object({ ...parties, ...terms, ...heading }),
    output: invoice,
  }),
  update: endpoint('PUT /api/ap-invoice/{id}', {
    summary:
      'Change an AP invoice. Unless only its remark changes, a Verified one is reversed and waits for verification',
    access: 'ap_invoice:update',
    input: z.object({ id: field.id, version: field.version, ...terms, ...heading }),
    output: invoice,
  }),
  move: moveEndpoint('/api/ap-invoice', {
    nouns: 'AP invoices',
    access: 'ap_invoice:update',
    moves: invoiceMoves,
  }),
  delete: bulkEndpoint('DELETE /api/ap-invoice', {
    summary: 'Delete AP invoices, which reverses their journals and frees their numbers and quantities',
    access: 'ap_invoice:delete',
  }),
  importOpening: importEndpoints('/api/ap-invoice/import-opening', {
    noun: 'the unpaid invoices of earlier books',
    access: 'ap_invoice:create',
    params: z.object({ contract_id: field.id }),
  }),
};

const ofInvoice = z.object({ ap_invoice_id: field.id });

/** Each change here is an edit of the invoice, whose GST is then worked out again. */
export const invoiceLinesApi = {
  list: listEndpoint('GET /api/ap-invoice/line-items', {
    noun: ['invoice line', 'invoice lines'],
    access: 'ap_invoice:read',
    row: storedLine,
    params: ofInvoice,
    defaultSort: { column: 'line_number', direction: 'asc' },
    whyNotSelectable: ({ invoice_status }) =>
      editableInvoiceStatuses.includes(invoice_status) ? undefined : `The invoice is ${invoice_status}`,
  }),
  create: endpoint('POST /api/ap-invoice/line-items', {
    summary: 'Add delivered order lines to an AP invoice',
    access: 'ap_invoice:update',
    input: ofInvoice.extend({ lines: terms.lines }),
    output: invoice,
  }),
  update: endpoint('PUT /api/ap-invoice/line-items/{id}', {
    summary: 'Change the quantity or the tax version of an invoice line',
    access: 'ap_invoice:update',
    input: z.object({ id: field.id, ...lineTerms }),
    output: invoice,
  }),
  delete: bulkEndpoint('DELETE /api/ap-invoice/line-items', {
    summary: 'Remove lines from an AP invoice',
    access: 'ap_invoice:update',
    params: ofInvoice,
  }),
  setStatus: bulkEndpoint('PUT /api/ap-invoice/status-line-items', {
    summary:
      'Mark invoice lines. One that is put On Hold needs a reason, and takes a Verified invoice out of the ledger',
    access: 'ap_invoice:update',
    params: ofInvoice.extend({
      line_status: field.oneOf(Object.keys(lineStatuses) as LineStatus[]),
      remark: field.optionalText(2000),
    }),
  }),
};

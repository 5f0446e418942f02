import * as z from 'zod';
import {
  bulkEndpoint,
  column,
  endpoint,
  exportEndpoint,
  field,
  limits,
  listEndpoint,
  type Statuses,
  timelineEntry,
} from '../core';
import { orderStatuses } from '../orders/order-moves';

export const invoiceStatuses = {
  Draft: 'neutral',
  'Pending Verification': 'warning',
  Verified: 'success',
  'In Payment': 'active',
  Paid: 'success',
  Cancelled: 'neutral',
} as const satisfies Statuses;

export type InvoiceStatus = keyof typeof invoiceStatuses;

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
  contract_name: column.text('Contract'),
  remark: column.text('Remark').nullable(),
  time_zone: column.text(),
});

const pricedLine = z.object({
  order_item_id: z.number(),
  order_id: z.number(),
  order_number: z.string(),
  order_line_number: z.number(),
  item_description: z.string(),
  building_path: z.string(),
  quantity: z.string(),
  unit_price: z.string(),
  tax_code: z.string(),
  tax_rate: z.string(),
  billable_amount: z.string(),
  billable_tax_amount: z.string(),
  billable_total_amount: z.string(),
});

const invoice = invoiceRow.extend({ lines: z.array(pricedLine), timeline: z.array(timelineEntry) });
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
export type InvoicePricing = z.output<typeof pricing>;
export type BillableOrder = z.output<typeof billableOrder>;

const pricingInput = z.object({
  client_contract_id: field.id,
  supplier_id: field.id,
  invoice_date: field.date,
  lines: z
    .array(z.object({ order_item_id: field.id, quantity: field.quantity }), {
      error: 'Choose at least one line',
    })
    .min(1, 'Choose at least one line')
    .max(limits.documentLines, `Use at most ${limits.documentLines} lines`),
});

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
  price: endpoint('POST /api/ap-invoice/preview', {
    summary: 'Work out the amounts and GST of an invoice without saving it',
    access: 'ap_invoice:create',
    input: pricingInput,
    output: pricing,
  }),
  create: endpoint('POST /api/ap-invoice', {
    summary: "Book a supplier's invoice against delivered order lines",
    access: 'ap_invoice:create',
    input: pricingInput.extend({ supplier_invoice_ref_no: field.text(35), remark: field.optionalText(2000) }),
    output: invoice,
  }),
  delete: bulkEndpoint('DELETE /api/ap-invoice', {
    summary: 'Delete AP invoices, which frees their numbers and quantities',
    access: 'ap_invoice:delete',
  }),
};

import * as z from 'zod';
import { byContract } from '../contracts/places';
import { column, endpoint, exportEndpoint, field, figure, listEndpoint, type Statuses } from '../core';

const PATH = '/api/supplier-portal';

export const paymentStatuses = {
  'Being checked': 'warning',
  'Due for payment': 'info',
  'In payment': 'active',
  'Part paid': 'active',
  Paid: 'success',
  Cancelled: 'neutral',
} as const satisfies Statuses;

export type PaymentStatus = keyof typeof paymentStatuses;

const own = { id: column.id(), contract_id: column.id(), contract_name: column.text('Contract') };

const invoice = z.object({
  ...own,
  supplier_invoice_ref_no: column.text('Your invoice no.'),
  invoice_number: column.text('Our no.'),
  invoice_date: column.date('Date'),
  due_date: column.date('Due'),
  payment_status: column.status('Status', paymentStatuses),
  order_numbers: column.text('Orders').nullable(),
  amount: column.money('Net'),
  gst: column.money('GST'),
  total: column.money('Total'),
  outstanding: column.money('Outstanding'),
  is_overdue: column.boolean('Overdue'),
  /** The latest payment of it. */
  payment_id: column.id().nullable(),
  pv_number: column.text('Payment no.').nullable(),
  paid_date: column.date('Paid').nullable(),
  incoming_document_id: column.id().nullable(),
});

const payment = z.object({
  ...own,
  pv_number: column.text('Payment no.'),
  paid_date: column.date('Paid'),
  payment_mode: column.text('Paid by'),
  payment_reference: column.text('Reference').nullable(),
  /** The supplier's own numbers of what it settles. */
  settles: column.text('For').nullable(),
  total: column.money('Amount'),
});

const part = z.object({
  ...own,
  replacement_date: column.date('Replaced'),
  equipment_tag: column.text('Lift'),
  root_path: column.text('Location'),
  sor_code: column.text('Rate').nullable(),
  part: column.text('Part'),
  part_location: column.text('Part location').nullable(),
  quantity: column.decimal('Quantity'),
  cost: column.money('Cost'),
  warranty_end: column.date('Warranty ends').nullable(),
  is_under_warranty: column.boolean('Under warranty'),
  replacement_number: column.text('Record no.'),
  order_id: column.id().nullable(),
  order_number: column.text('Order no.').nullable(),
});

export type SupplierInvoice = z.output<typeof invoice>;
export type SupplierPayment = z.output<typeof payment>;
export type SupplierPart = z.output<typeof part>;

const access = 'supplier_account:read';

const invoices = listEndpoint(`GET ${PATH}/invoices`, {
  noun: ['invoice', 'invoices'],
  access,
  row: invoice,
  params: byContract,
  defaultSort: { column: 'id', direction: 'desc' },
});

const payments = listEndpoint(`GET ${PATH}/payments`, {
  noun: ['payment', 'payments'],
  access,
  row: payment,
  params: byContract,
  defaultSort: { column: 'paid_date', direction: 'desc' },
});

const parts = listEndpoint(`GET ${PATH}/parts-replacement`, {
  noun: ['replaced part', 'replaced parts'],
  access: 'parts_replacement:read',
  row: part,
  params: byContract,
  defaultSort: { column: 'replacement_date', direction: 'desc' },
});

/** What a supplier sees of the estate's books. For anyone else the lists are empty. */
export const supplierAccountApi = {
  invoices,
  exportInvoices: exportEndpoint(invoices),
  payments,
  exportPayments: exportEndpoint(payments),
  parts,
  exportParts: exportEndpoint(parts),
  remittance: endpoint(`GET ${PATH}/payments/{id}/remittance-advice`, {
    summary: 'Print what a payment settles, and what was deducted from it',
    access,
    input: field.byId,
    output: 'file',
  }),
  summary: endpoint(`GET ${PATH}/summary`, {
    summary: 'What a supplier is owed, and what waits on either side. Each figure has the filter of its list',
    access: 'signed-in',
    input: byContract,
    /** A part is empty if the caller may not read its list. */
    output: z.object({
      /** Sums of `outstanding` in the invoices. */
      owed: z.array(figure),
      damages: z.array(figure),
      claims: z.array(figure),
      requests: z.array(figure),
      defects: z.array(figure),
      documents: z.array(figure),
      batches: z.array(figure),
    }),
  }),
};

import * as z from 'zod';
import { inContract } from '../contracts/places';
import {
  bulkEndpoint,
  column,
  endpoint,
  field,
  limits,
  listEndpoint,
  lookupEndpoint,
  option,
  resourceEndpoints,
  type Statuses,
} from '../core';
import { adjustmentColumns, adjustmentDetails, adjustmentHistory, adjustmentResource } from './adjustments';
import { approvableEndpoints, approvalMoves } from './approvable';
import { relatedDocument } from './documents';
import { type Move, moveEndpoint } from './moves';

/** It is Applied once vouchers and offsets have used all of it. */
export const creditNoteStatuses = {
  Draft: 'neutral',
  'Pending Approval': 'warning',
  Rejected: 'danger',
  Approved: 'info',
  Applied: 'success',
  Cancelled: 'neutral',
} as const satisfies Statuses;

export type CreditNoteStatus = keyof typeof creditNoteStatuses;
export const creditNoteMoves: readonly Move<CreditNoteStatus>[] = approvalMoves;

const PATH = '/api/credit-note';

const row = z.object({
  doc_no: column.text('Credit note no.'),
  status: column.status('Status', creditNoteStatuses),
  supplier_ref_no: column.text("Supplier's no."),
  ...adjustmentColumns,
  /** Null until it is approved. */
  outstanding: column.money('Unused').nullable(),
});

const line = z.object({
  id: column.id(),
  contract_id: column.id(),
  line_number: column.number('Line'),
  ap_invoice_line_id: column.id().nullable(),
  ap_invoice_id: column.id().nullable(),
  item_doc_no: column.text('Invoice').nullable(),
  item_description: column.text('Description'),
  fm_code_id: column.id().nullable(),
  fm_code: column.text('FM code').nullable(),
  tax_version_id: column.id(),
  tax_code: column.text('Tax code'),
  tax_rate: column.decimal('Tax rate (%)'),
  item_amount: column.money('Amount'),
  item_tax: column.money('GST'),
  item_total: column.money('Total'),
});

const detail = row.extend({
  printed_gst: z.string().nullable(),
  items: z.array(line),
  related: z.array(relatedDocument),
  ...adjustmentHistory,
});

export type CreditNoteRow = z.output<typeof row>;
export type CreditNoteLine = z.output<typeof line>;
export type CreditNote = z.output<typeof detail>;

/** A line that credits an invoice's line takes that line's FM code, account and tax, and is never more than is left of it. */
const lineInput = z.object({
  ap_invoice_line_id: field.optional(field.id),
  item_description: field.optionalText(500),
  fm_code_id: field.optional(field.id),
  tax_version_id: field.optional(field.id),
  /** Before GST. */
  item_amount: field.positiveMoney,
});

export type CreditLineInput = z.output<typeof lineInput>;

const items = field.list(lineInput, limits.documentLines).min(1, 'Add at least one line');
const ofCreditNote = z.object({ credit_note_id: field.id });

export const creditNotesApi = {
  ...resourceEndpoints(PATH, {
    noun: ['credit note', 'credit notes'],
    modules: ['credit_note'],
    row,
    detail,
    ...adjustmentResource,
    details: {
      ...adjustmentDetails,
      supplier_ref_no: field.text(35),
      printed_gst: field.optional(field.money),
      /** All its lines. */
      items,
    },
  }),
  ...approvableEndpoints(PATH, 'credit_note', 'credit note'),
  move: moveEndpoint(PATH, { nouns: 'credit notes', access: 'credit_note:update', moves: creditNoteMoves }),
  invoiceLines: lookupEndpoint(`GET ${PATH}/invoice-lines`, {
    summary:
      "Find a line of one of a supplier's verified invoices, with how much of it can still be credited",
    row: option.extend({ ap_invoice_id: z.number(), creditable_amount: z.string(), tax_rate: z.string() }),
    params: inContract.extend({ supplier_id: field.id, ap_invoice_id: field.id.optional() }),
  }),
};

export const creditNoteLinesApi = {
  list: listEndpoint(`GET ${PATH}/line-items`, {
    noun: ['credit note line', 'credit note lines'],
    access: 'credit_note:read',
    row: line,
    params: ofCreditNote,
    defaultSort: { column: 'line_number', direction: 'asc' },
  }),
  create: endpoint(`POST ${PATH}/line-items`, {
    summary: 'Add lines to a credit note that is not yet approved',
    access: 'credit_note:update',
    input: ofCreditNote.extend({ items }),
    output: detail,
  }),
  delete: bulkEndpoint(`DELETE ${PATH}/line-items`, {
    summary: 'Remove lines from a credit note that is not yet approved',
    access: 'credit_note:update',
    params: ofCreditNote,
  }),
};

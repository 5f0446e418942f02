import * as z from 'zod';
import {
  bulkEndpoint,
  bulkResult,
  column,
  endpoint,
  field,
  listEndpoint,
  resourceEndpoints,
  selectionShape,
  type Statuses,
  timelineEntry,
  limits,
} from '../core';
import { approvableEndpoints, approvalMoves, approvalQueue } from './approvable';
import { documentColumns, journalLink, payeeColumns, payeeInput } from './documents';
import { type Move, moveEndpoint } from './moves';
import { allocationLine, allocationsInput } from './payables';

export const voucherStatuses = {
  Draft: 'neutral',
  'Pending Approval': 'warning',
  Rejected: 'danger',
  Approved: 'info',
  Paid: 'success',
  Cancelled: 'neutral',
} as const satisfies Statuses;

export type VoucherStatus = keyof typeof voucherStatuses;
export const voucherMoves: readonly Move<VoucherStatus>[] = approvalMoves;

/** Only a Bank Transfer goes into a payment file. */
export const paymentModes = ['Bank Transfer', 'Cheque', 'Manual'] as const;
export type PaymentMode = (typeof paymentModes)[number];

const PATH = '/api/payment-vouchers';

const row = z.object({
  ...documentColumns,
  pv_number: column.text('Voucher no.'),
  status: column.status('Status', voucherStatuses),
  pv_date: column.date('Date'),
  ...payeeColumns,
  creditor_code: column.text('Creditor code').nullable(),
  payment_mode: column.choice('Paid by', paymentModes),
  cheque_number: column.text('Cheque no.').nullable(),
  cheque_date: column.date('Cheque date').nullable(),
  pv_references: column.text('Reference').nullable(),
  amount: column.money('Amount'),
  gst: column.money('GST'),
  total: column.money('Total'),
  /** What has left the bank. */
  payment_amount: column.money('Paid').nullable(),
  paid_date: column.date('Paid on').nullable(),
  payment_reference: column.text('Payment reference').nullable(),
  /** The role whose decision it waits for. */
  current_approver: column.text('Waits for').nullable(),
  /** The live payment file that it is in. */
  payment_file_id: column.id().nullable(),
  payment_file_name: column.text('Bank file').nullable(),
  company_id: column.id(),
  remark: column.text('Remark').nullable(),
});

const detail = row.extend({
  billing_address: z.string().nullable(),
  /** Where a transfer would go now, and why it cannot if it cannot. */
  bank_account: z.string().nullable(),
  why_no_transfer: z.string().nullable(),
  ap_invoice_ids: z.array(z.number()),
  lines: z.array(allocationLine),
  journals: z.array(journalLink),
  timeline: z.array(timelineEntry),
});

export type VoucherRow = z.output<typeof row>;
export type Voucher = z.output<typeof detail>;

const ids = field.list(field.id, limits.documentLines).default([]);
const ofVoucher = z.object({ payment_voucher_id: field.id });

export const vouchersApi = {
  ...resourceEndpoints(PATH, {
    noun: ['payment voucher', 'payment vouchers'],
    modules: ['payment_voucher'],
    row,
    detail,
    /** `kind` is that of the contract: FM vouchers are Facility's, and LM vouchers Lift's. */
    params: z.object({ ...approvalQueue, kind: field.oneOf(['Facility', 'Lift']).optional() }),
    defaultSort: { column: 'id', direction: 'desc' },
    fixed: { client_contract_id: field.id, ...payeeInput },
    details: {
      /** Left out, today. */
      pv_date: field.optional(field.date),
      payment_mode: field.oneOf(paymentModes).default('Bank Transfer'),
      cheque_number: field.optionalText(20),
      cheque_date: field.optional(field.date),
      pv_references: field.optionalText(140),
      remark: field.optionalText(2000),
      /** Invoices to add for their whole open balance. */
      ap_invoice_ids: ids,
      /** Lines to add or change. Those that are not named stay. */
      pv_line_items: allocationsInput.default([]),
      /** The ids of lines to remove. */
      pv_line_items_delete: ids,
      /** A new voucher takes off the supplier's issued damages for missed SLAs, as far as they fit, unless this is false. */
      applies_damages: z.boolean().optional(),
    },
  }),
  ...approvableEndpoints(PATH, 'payment_voucher', 'payment voucher'),
  move: moveEndpoint(PATH, {
    nouns: 'payment vouchers',
    access: 'payment_voucher:update',
    moves: voucherMoves,
  }),
  pay: endpoint(`POST ${PATH}/{id}/pay`, {
    summary: 'Record that an Approved voucher was paid by cheque or by hand',
    access: 'payment_voucher:update',
    input: z.object({
      id: field.id,
      payment_mode: field.oneOf(['Cheque', 'Manual']),
      paid_date: field.date,
      /** For a cheque, its number. */
      payment_reference: field.text(20),
    }),
    output: detail,
  }),
  returnPayment: endpoint(`POST ${PATH}/{id}/return`, {
    summary:
      'Record that a payment came back, which reverses its journal and makes the voucher Approved again',
    access: 'payment_voucher:update',
    input: z.object({ id: field.id, returned_date: field.date, remark: field.text(2000) }),
    output: detail,
  }),
  run: endpoint(`POST ${PATH}/run`, {
    summary: 'Make one voucher for each payee and contract from the selected open documents that are due',
    access: 'payment_voucher:create',
    input: z.object({
      ...selectionShape,
      contract_id: field.id.optional(),
      due_by: field.date,
      payment_mode: field.oneOf(paymentModes).default('Bank Transfer'),
      /** Also takes off the payee's open credit notes and damages, as far as they fit. */
      applies_deductions: field.flag(true),
      submits: field.flag(),
    }),
    output: bulkResult.extend({
      vouchers: z.array(
        z.object({ id: z.number(), pv_number: z.string(), pay_to_name: z.string(), total: z.string() }),
      ),
    }),
  }),
};

export const voucherLinesApi = {
  list: listEndpoint(`GET ${PATH}/line-items`, {
    noun: ['voucher line', 'voucher lines'],
    access: 'payment_voucher:read',
    row: allocationLine,
    params: ofVoucher,
    defaultSort: { column: 'line_number', direction: 'asc' },
  }),
  create: endpoint(`POST ${PATH}/line-items`, {
    summary: 'Add lines to a voucher that is not yet approved, or change their amounts',
    access: 'payment_voucher:update',
    input: ofVoucher.extend({ lines: allocationsInput.min(1, 'Please select a item') }),
    output: detail,
  }),
  delete: bulkEndpoint(`DELETE ${PATH}/line-items`, {
    summary: 'Remove lines from a voucher that is not yet approved',
    access: 'payment_voucher:update',
    params: ofVoucher,
  }),
};

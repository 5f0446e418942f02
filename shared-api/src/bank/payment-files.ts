import * as z from 'zod';
import { recordColumns } from '../contracts/places';
import {
  bulkResult,
  column,
  endpoint,
  field,
  listEndpoint,
  selectionShape,
  type Statuses,
  timelineEntry,
} from '../core';
import { companyColumns, inCompany } from '../finance/documents';

export const transferModes = ['GIRO', 'FAST'] as const;
export type TransferMode = (typeof transferModes)[number];

/** It is Processed when the bank has accepted or refused every payment in it. */
export const paymentFileStatuses = {
  Generated: 'warning',
  Processed: 'success',
  Voided: 'neutral',
} as const satisfies Statuses;

/** A payment is live while it is Sent, Pending or Accepted. */
export const fates = {
  Sent: 'warning',
  Pending: 'warning',
  Accepted: 'success',
  Rejected: 'danger',
  Stopped: 'danger',
  Returned: 'danger',
  Voided: 'neutral',
} as const satisfies Statuses;

export type Fate = keyof typeof fates;

const row = z.object({
  ...recordColumns,
  ...companyColumns,
  file_name: column.text('File'),
  /** What the bank statement shows. */
  bulk_reference: column.text('Reference'),
  status: column.status('Status', paymentFileStatuses),
  mode: column.choice('Mode', transferModes),
  value_date: column.date('Value date'),
  payment_count: column.number('Payments'),
  total: column.money('Total'),
  accepted_total: column.money('Accepted'),
  hash: column.text('Hash'),
  created_by_name: column.text('Made by'),
  created_at: column.instant('Made'),
});

const payment = z.object({
  id: z.number(),
  voucher_id: z.number(),
  pv_number: z.string(),
  payee_name: z.string(),
  bank_bic: z.string(),
  bank_account_number: z.string(),
  amount: z.string(),
  fate: z.enum(Object.keys(fates) as Fate[]),
  /** The bank's return code with its meaning, or the reason that someone gave. */
  reason: z.string().nullable(),
});

const detail = row.extend({ payments: z.array(payment), timeline: z.array(timelineEntry) });

const readyRow = z.object({
  id: column.id(),
  contract_id: column.id(),
  ...companyColumns,
  pv_number: column.text('Voucher no.'),
  pv_date: column.date('Date'),
  pay_to_name: column.text('Payee'),
  bank_account: column.text('Account').nullable(),
  total: column.money('Total'),
  why_no_transfer: column.text('Held because').nullable(),
  contract_name: column.text('Contract'),
});

export type PaymentFileRow = z.output<typeof row>;
export type PaymentFile = z.output<typeof detail>;
export type ReadyVoucher = z.output<typeof readyRow>;

const access = 'uob_payment:read';

/** UOB's bulk FAST and GIRO files. A file is seen by those who have all its vouchers' contracts in scope. */
export const paymentFilesApi = {
  list: listEndpoint('GET /api/uob/payment', {
    noun: ['payment file', 'payment files'],
    access,
    row,
    defaultSort: { column: 'id', direction: 'desc' },
  }),
  get: endpoint('GET /api/uob/payment/{id}', {
    summary: 'Read a payment file',
    access,
    input: field.byId,
    output: detail,
  }),
  download: endpoint('GET /api/uob/payment/{id}/download', {
    summary: 'Download a payment file for the bank, unless it is voided',
    access,
    input: field.byId,
    output: 'file',
  }),
  ready: listEndpoint('GET /api/uob/payment/vouchers', {
    noun: ['voucher to transfer', 'vouchers to transfer'],
    access,
    row: readyRow,
    params: inCompany.partial(),
    defaultSort: { column: 'pv_number', direction: 'asc' },
    whyNotSelectable: ({ why_no_transfer }) => why_no_transfer ?? undefined,
  }),
  create: endpoint('POST /api/uob/payment', {
    summary: 'Make a payment file from the selected Approved vouchers of one company',
    access: 'uob_payment:create',
    input: z.object({
      ...selectionShape,
      company_id: field.id.optional(),
      mode: field.oneOf(transferModes),
      /** Left out, the first day on which the bank pays. */
      value_date: field.optional(field.date),
      confirmed: field.confirmed,
    }),
    output: bulkResult.extend({ file: detail }),
  }),
  void: endpoint('POST /api/uob/payment/{id}/void', {
    summary: 'Void a file that the bank has not taken, which frees its vouchers',
    access: 'uob_payment:update',
    input: z.object({ id: field.id, remark: field.text(2000) }),
    output: detail,
  }),
  importResult: endpoint('POST /api/uob/payment/result', {
    summary:
      "Read the bank's result file, which marks vouchers Paid or returns them. Reading one twice changes nothing",
    access: 'uob_payment:update',
    input: z.object({ file: field.file() }),
    output: z.object({
      paid: z.number(),
      refused: z.number(),
      pending: z.number(),
      unchanged: z.number(),
      file: detail,
    }),
  }),
};

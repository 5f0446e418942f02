import * as z from 'zod';
import { byContract } from '../contracts/places';
import {
  bulkEndpoint,
  column,
  endpoint,
  exportEndpoint,
  field,
  importMessages,
  listEndpoint,
  readingOptions,
  type Statuses,
  timelineEntry,
} from '../core';
import { fileLink } from '../platform/attachments';
import { finding } from './findings';
import { submissionModes } from './incoming-documents';
import { supplierInput } from './lookups';

export const documentFileTypes = ['DORJ', 'INVOICE'] as const;
export const attachmentFileTypes = [
  'DORJ Attachments',
  'INVOICE Attachments',
  'WO Attachments',
  'WO Attachments (Read Content File)',
] as const;
export const batchFileTypes = [...documentFileTypes, ...attachmentFileTypes] as const;

export type DocumentFileType = (typeof documentFileTypes)[number];
export type AttachmentFileType = (typeof attachmentFileTypes)[number];
export type BatchFileType = (typeof batchFileTypes)[number];

/** The endings that a file of each type may have. */
export const batchExtensions = (type: BatchFileType): string[] =>
  type === 'DORJ' ? ['csv'] : type === 'INVOICE' ? ['csv', 'xml'] : ['zip'];

export const batchStatuses = {
  Received: 'neutral',
  Validated: 'success',
  'Has Errors': 'danger',
  Reviewed: 'info',
} as const satisfies Statuses;

export type BatchStatus = keyof typeof batchStatuses;

/** A line is Held back when another line of its document has an error, and Repeated when it was taken before. */
export const entryStatuses = {
  Taken: 'success',
  Error: 'danger',
  'Held back': 'warning',
  Repeated: 'neutral',
} as const satisfies Statuses;

export type EntryStatus = keyof typeof entryStatuses;

export const inboundOutcomes = {
  Taken: 'success',
  'Has Errors': 'warning',
  Repeated: 'neutral',
  Refused: 'danger',
} as const satisfies Statuses;

export type InboundOutcome = keyof typeof inboundOutcomes;

const arrival = {
  id: column.id(),
  contract_id: column.id(),
  contract_name: column.text('Contract'),
  supplier_id: column.id(),
  lift_company: column.text('Supplier'),
  file_type: column.choice('File type', batchFileTypes),
  file_name: column.text('File'),
  submission_mode: column.choice('Came by', submissionModes),
  submitted_by: column.text('Submitted by').nullable(),
  created_at: column.instant('Received'),
  time_zone: column.text(),
};

const row = z.object({
  ...arrival,
  version: column.number(),
  batch_no: column.text('Batch no.'),
  batch_date: column.date('Date'),
  status: column.status('Status', batchStatuses),
  /** Documents, or for a zip file, files. */
  taken_count: column.number('Taken'),
  repeated_count: column.number('Repeated'),
  batch_error_count: column.number('Errors'),
  /** Of all that the file holds, but for what is Repeated. */
  gst: column.money('GST'),
  total_price: column.money('Total'),
  needs_correction: column.boolean('Needs correction'),
  corrected_by_id: column.id().nullable(),
  corrected_by_no: column.text('Corrected by').nullable(),
  reviewed_by: column.text('Reviewed by').nullable(),
  reviewed_at: column.instant('Reviewed').nullable(),
});

const header = row.extend({
  /** What a correction of it gives as `lmu_inbound_log_id`. */
  lmu_inbound_log_id: z.number(),
  /** How the file was understood, such as the order of its dates. */
  notices: z.array(z.string()),
  /** The file as it came. */
  attachments: z.array(fileLink),
  timeline: z.array(timelineEntry),
});

const entry = z.object({
  id: column.id(),
  line: column.number('Line'),
  status: column.status('Status', entryStatuses),
  document_number: column.text('Document no.').nullable(),
  document_date: column.date('Date').nullable(),
  wo_number: column.text('Order no.').nullable(),
  contract_name: column.text('Contract'),
  block_number: column.text('Block').nullable(),
  lift_number: column.text('Lift').nullable(),
  address: column.text('Location').nullable(),
  sor_code: column.text('Rate').nullable(),
  /** In a zip file, the name of the file. */
  sor_description: column.text('Item').nullable(),
  quantity: column.decimal('Quantity').nullable(),
  unit_price: column.money('Unit price').nullable(),
  discount: column.decimal('Discount').nullable(),
  gst: column.money('GST').nullable(),
  total_price: column.money('Total').nullable(),
  replaced_location: column.text('Part location').nullable(),
  replacement_date: column.date('Replaced').nullable(),
  /** What the check found on this line when it came. */
  findings: column.text('Findings').nullable(),
  order_id: column.id().nullable(),
  incoming_document_id: column.id().nullable(),
});

const error = z.object({
  id: column.id(),
  line: column.number('Line'),
  document_number: column.text('Document no.').nullable(),
  column_name: column.text('Column').nullable(),
  message: column.text('Error'),
});

const logRow = z.object({
  ...arrival,
  outcome: column.status('Outcome', inboundOutcomes),
  message: column.text('Details'),
  /** The batch that it became, or that it repeats. */
  batch_id: column.id().nullable(),
  batch_no: column.text('Batch no.').nullable(),
});

const result = z.object({
  /** Null after a dry run. */
  batch_id: z.number().nullable(),
  ...header.pick({
    status: true,
    taken_count: true,
    repeated_count: true,
    batch_error_count: true,
    gst: true,
    total_price: true,
    notices: true,
  }).shape,
  /** The first 200 of each. */
  errors: z.array(error.omit({ id: true })),
  findings: z.array(finding.extend({ document_number: z.string(), line: z.number() })),
  /** The options that would settle how the file's dates or numbers are read. */
  doubts: z.array(z.enum(readingOptions)),
});

export type BatchRow = z.output<typeof row>;
export type Batch = z.output<typeof header>;
export type BatchEntry = z.output<typeof entry>;
export type BatchError = z.output<typeof error>;
export type InboundLog = z.output<typeof logRow>;
export type BatchResult = z.output<typeof result>;

const access = 'batch_submission:read';
const ofBatch = z.object({ batch_id: field.id });

const list = listEndpoint('GET /api/batch-submission', {
  noun: ['batch', 'batches'],
  access,
  row,
  params: byContract,
  defaultSort: { column: 'id', direction: 'desc' },
});

const entries = listEndpoint('GET /api/batch-entries/{batch_id}', {
  noun: ['entry', 'entries'],
  access,
  row: entry,
  params: ofBatch,
  defaultSort: { column: 'line', direction: 'asc' },
});

const errors = listEndpoint('GET /api/batch-error/{batch_id}', {
  noun: ['error', 'errors'],
  access,
  row: error,
  params: ofBatch,
  defaultSort: { column: 'line', direction: 'asc' },
});

const log = listEndpoint('GET /api/import-log', {
  noun: ['file that arrived', 'files that arrived'],
  access,
  row: logRow,
  params: byContract.extend({ batch_id: field.id.optional() }),
  defaultSort: { column: 'id', direction: 'desc' },
});

export const batchesApi = {
  list,
  export: exportEndpoint(list),
  entries,
  exportEntries: exportEndpoint(entries),
  errors,
  exportErrors: exportEndpoint(errors),
  log,
  exportLog: exportEndpoint(log),
  header: endpoint('GET /api/batch-header/{id}', {
    summary: 'Read a batch',
    access,
    input: field.byId,
    output: header,
  }),
  submit: endpoint('POST /api/import', {
    summary: 'Submit a file of DORJs or invoices, a Peppol e-invoice, or a zip file of attachments',
    access: 'batch_submission:create',
    input: z.object({
      file_import: field.file(importMessages.noFile),
      contract_id: field.id,
      file_type: field.oneOf(batchFileTypes),
      ...supplierInput,
      /** The earlier file that this one corrects. */
      lmu_inbound_log_id: field.optional(field.id),
      /** Reports its errors and findings, and saves nothing. */
      dry_run: z.boolean().optional(),
      date_order: field.oneOf(['day-first', 'month-first']).optional(),
      decimal_mark: field.oneOf(['point', 'comma']).optional(),
    }),
    output: result,
  }),
  template: endpoint('GET /api/import/template', {
    summary: "Download the template for DORJs, for invoices, or for a zip file's content file",
    access: 'batch_submission:create',
    input: z.object({ file_type: field.oneOf([...documentFileTypes, 'WO Attachments (Read Content File)']) }),
    output: 'file',
  }),
  review: bulkEndpoint('POST /api/batch-submission/review', {
    summary: 'Mark batches as Reviewed',
    access: 'batch_submission:update',
    params: byContract.extend({ remark: field.optionalText(2000) }),
  }),
};

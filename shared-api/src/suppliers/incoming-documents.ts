import * as z from 'zod';
import { byContract, contractColumns } from '../contracts/places';
import {
  bulkResult,
  column,
  endpoint,
  exportEndpoint,
  field,
  limits,
  listEndpoint,
  lookupEndpoint,
  option,
  type Permission,
  selectionShape,
  type Statuses,
  timelineEntry,
} from '../core';
import { type OrderStatus, workingOrderStatuses } from '../orders';
import { uploads } from '../platform/attachments';
import { finding } from './findings';
import { pricedLineColumns } from './pricing';

const PATH = '/api/incoming-documents';

export const incomingTypes = ['DORJ', 'Invoice', 'Credit Note'] as const;
export type IncomingType = (typeof incomingTypes)[number];

export const incomingStatuses = {
  Draft: 'warning',
  Accepted: 'info',
  Endorsed: 'success',
  Rejected: 'danger',
} as const satisfies Statuses;

export type IncomingStatus = keyof typeof incomingStatuses;

export const submissionModes = ['Form', 'Upload', 'SFTP'] as const;
export type SubmissionMode = (typeof submissionModes)[number];

const row = z.object({
  ...contractColumns,
  incoming_document_id: column.id(),
  document_type: column.choice('Type', incomingTypes),
  document_number: column.text('Document no.'),
  document_date: column.date('Date'),
  status: column.status('Status', incomingStatuses),
  /** What it waits for or has become, or why it was rejected. */
  progress: column.text('Progress'),
  supplier_id: column.id(),
  lift_company: column.text('Supplier'),
  wo_number: column.text('Order no.'),
  equipment_tag: column.text('Lift').nullable(),
  tc_code: column.text('Contract code'),
  /** Null: its orders are at several locations, so it belongs to the whole contract. */
  lft: column.text().nullable(),
  address: column.text('Location').nullable(),
  postal_code: column.text('Postal code').nullable(),
  net_amount: column.money('Net'),
  gst: column.money('GST'),
  total_price: column.money('Total'),
  finding_count: column.number('Findings'),
  /** The estate rejected it, and nothing of its type has come for its open orders since. */
  needs_resending: column.boolean('To be sent again'),
  submission_mode: column.choice('Came by', submissionModes),
  batch_id: column.id().nullable(),
  batch_no: column.text('Batch no.').nullable(),
  file_name: column.text('File').nullable(),
  created_by: column.id().nullable(),
  submitted_by: column.text('Submitted by').nullable(),
  created_at: column.instant('Received'),
  /** Set while the AP invoice or the credit note that it became is not cancelled. */
  ap_invoice_id: column.id().nullable(),
  credit_note_id: column.id().nullable(),
  /** The number of its delivery order, AP invoice or credit note. */
  booked_as: column.text('Booked as').nullable(),
  time_zone: column.text(),
});

const line = z.object({
  ...pricedLineColumns,
  order_id: column.id().nullable(),
  order_item_id: column.id().nullable(),
  wo_number: column.text('Order no.').nullable(),
  replacement_date: column.date('Replaced').nullable(),
});

const detail = row.extend({
  remark: z.string().nullable(),
  lines: z.array(line),
  findings: z.array(finding),
  /** The supplier's other documents on the same orders, such as an invoice's DORJs. */
  related: z.array(
    row.pick({
      id: true,
      document_type: true,
      document_number: true,
      document_date: true,
      status: true,
      total_price: true,
    }),
  ),
  timeline: z.array(timelineEntry),
});

export type IncomingDocumentRow = z.output<typeof row>;
export type IncomingDocumentLine = z.output<typeof line>;
export type IncomingDocument = z.output<typeof detail>;

export const documentNumber = field
  .text(35)
  .refine((number) => !/\p{Cc}/u.test(number), 'A number cannot hold a line break or a tab');

const submission = z.object({
  order_id: field.id,
  document_type: field.oneOf(['DORJ', 'Invoice']),
  document_number: documentNumber,
  /** Today, unless given. */
  document_date: field.optional(field.date),
  /** As the document prints it. Left out, it is worked out. */
  gst: field.optional(field.money),
  remark: field.optionalText(2000),
  lines: field
    .list(
      z.object({
        order_item_id: field.id,
        quantity: field.quantity,
        /** Left out, the order's price, which has its discount taken off already. */
        unit_price: field.optional(field.money),
        part_location_id: field.optional(field.id),
        /** Of a DORJ's line. Left out, the document's date. */
        replacement_date: field.optional(field.date),
      }),
      limits.documentLines,
    )
    .min(1, 'Add at least one line'),
});

export type DocumentSubmission = z.output<typeof submission>;
export type SubmittedType = DocumentSubmission['document_type'];

/** The statuses of the orders that a new document of this type is offered for. */
export const orderStatusesTaking = (type: SubmittedType): OrderStatus[] => [
  ...workingOrderStatuses,
  'Completed',
  ...(type === 'Invoice' ? (['Verified'] as const) : []),
];

const params = byContract.extend({
  /** Only the DORJs that are Endorsed. */
  endorsed_dorjs: z.boolean().optional(),
  order_id: field.id.optional(),
  batch_id: field.id.optional(),
});

const list = listEndpoint(`GET ${PATH}`, {
  noun: ['incoming document', 'incoming documents'],
  access: 'incoming_documents:read',
  row,
  params,
  defaultSort: { column: 'id', direction: 'desc' },
});

export const incomingAllowances = {
  Accepted: 'incoming_documents:allow_accept',
  Rejected: 'incoming_documents:allow_reject',
  Endorsed: 'incoming_documents:allow_endorse',
} as const satisfies Partial<Record<IncomingStatus, Permission>>;

export type IncomingVerdict = keyof typeof incomingAllowances;

/** Why a document cannot be given this status. The screen and the server both apply it. */
export function whyNotMoved(
  document: Pick<IncomingDocumentRow, 'document_type' | 'status' | 'booked_as'>,
  to: IncomingVerdict,
): string | undefined {
  const { document_type, status, booked_as } = document;
  if (status === to || status === 'Rejected' || status === 'Endorsed') return `It is ${status} already`;
  if (to === 'Rejected') return booked_as ? `It is booked as ${booked_as}. Cancel that first` : undefined;
  if (to === 'Accepted') return undefined;
  if (document_type !== 'DORJ') return 'Only a DORJ is endorsed';
  return status === 'Draft' ? 'Accept it first' : undefined;
}

export const incomingDocumentsApi = {
  list,
  export: exportEndpoint(list),
  get: endpoint(`GET ${PATH}/{id}`, {
    summary: 'Read an incoming document, with what the check finds in it',
    access: 'incoming_documents:read',
    input: field.byId,
    output: detail,
  }),
  orders: lookupEndpoint(`GET ${PATH}/orders/search`, {
    summary: 'Find an order that a DORJ or an invoice can be submitted for',
    row: option.extend({ contract_id: z.number() }),
    params: z.object({ document_type: submission.shape.document_type }),
  }),
  openLines: endpoint(`GET ${PATH}/open-lines`, {
    summary: "An order's lines, with how much of each a new DORJ or invoice can still take",
    access: 'incoming_documents:create',
    input: submission.pick({ order_id: true, document_type: true }),
    output: z.object({
      items: z.array(
        z.object({
          order_item_id: z.number(),
          sor_code: z.string().nullable(),
          description: z.string(),
          unit_of_measurement: z.string(),
          unit_price: z.string(),
          quantity: z.string(),
          quantity_left: z.string(),
          /** As its request gave it. */
          part_location_id: z.number().nullable(),
        }),
      ),
    }),
  }),
  check: endpoint(`POST ${PATH}/check`, {
    summary: 'Price a DORJ or an invoice and say what a reviewer would question. It saves nothing',
    access: 'incoming_documents:create',
    input: submission.extend({ document_number: field.optional(documentNumber) }),
    output: detail.pick({ net_amount: true, gst: true, total_price: true, findings: true }),
  }),
  create: endpoint(`POST ${PATH}`, {
    summary: 'Submit one DORJ or invoice, with its files',
    access: 'incoming_documents:create',
    input: submission.extend({ files: uploads.default([]) }),
    output: detail,
  }),
  setStatus: endpoint(`PUT ${PATH}`, {
    summary: 'Accept, reject or endorse incoming documents, each under its allowance',
    access: incomingAllowances.Accepted,
    alsoOpenTo: [incomingAllowances.Rejected, incomingAllowances.Endorsed],
    input: params.extend({
      ...selectionShape,
      status: field.oneOf(Object.keys(incomingAllowances) as IncomingVerdict[]),
      remark: field.optionalText(2000),
    }),
    output: bulkResult,
  }),
  endorse: endpoint('POST /api/lmu-adhoc/dorj/endorse', {
    summary: 'Endorse accepted DORJs, and attach the signed copies to each',
    access: incomingAllowances.Endorsed,
    input: params.extend({
      ...selectionShape,
      status: field.oneOf(['Endorsed']).default('Endorsed'),
      /** The estate's own reference for the endorsement, which each timeline shows. */
      reference_id: field.optionalText(100),
      files: uploads.default([]),
    }),
    output: bulkResult,
  }),
  withdraw: endpoint(`POST ${PATH}/{id}/withdraw`, {
    summary:
      'Take back a Draft that was submitted by mistake. It is kept as Rejected, and its number is free again',
    access: 'incoming_documents:create',
    input: z.object({ id: field.id, remark: field.text(2000) }),
    output: detail,
  }),
};

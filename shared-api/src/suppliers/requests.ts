import * as z from 'zod';
import { approvalStep, decisionInput } from '../approvals/decisions';
import { byContract } from '../contracts/places';
import {
  bulkEndpoint,
  column,
  endpoint,
  exportEndpoint,
  field,
  limits,
  listEndpoint,
  ruleFor,
  type Statuses,
  timelineEntry,
} from '../core';
import { orderStatuses } from '../orders/order-moves';
import { fileLink, uploads } from '../platform/attachments';
import { finding } from './findings';
import { liftColumns, supplierInput } from './lookups';
import { discountInput, pricedLineColumns } from './pricing';

const PATH = '/api/lmu-adhoc/approval-request';
const governed = { modules: ['lmu_approval_request'] } as const;

export const lmuRequestStatuses = {
  Draft: 'neutral',
  Submitted: 'warning',
  Approved: 'success',
  Rejected: 'danger',
  Cancelled: 'neutral',
} as const satisfies Statuses;

export type LmuRequestStatus = keyof typeof lmuRequestStatuses;
export const editableRequestStatuses: readonly LmuRequestStatus[] = ['Draft', 'Rejected'];

const row = z.object({
  ...liftColumns,
  approval_request_number: column.text('Request no.'),
  status: column.status('Status', lmuRequestStatuses),
  description: column.text('Work'),
  request_date: column.date('Date'),
  requested_name: column.text('Requested by'),
  requested_contact_no: column.text('Contact no.').nullable(),
  total_net_amount: column.money('Net'),
  gst: column.money('GST'),
  total_price: column.money('Total'),
  finding_count: column.number('Findings'),
  /** The reason that was given for rejecting or cancelling it. */
  status_remark: column.text('Reason').nullable(),
  defect_report_id: column.id().nullable(),
  defect_number: column.text('Defect no.').nullable(),
  order_id: column.id().nullable(),
  order_number: column.text('Order no.').nullable(),
  order_status: column.status('Order status', orderStatuses).nullable(),
});

const line = z.object({
  ...pricedLineColumns,
  sor_item_id: column.id(),
  lmu_approval_request_id: column.id(),
});

const detail = row.extend({
  line_items: z.array(line),
  findings: z.array(finding),
  photos: z.array(fileLink),
  timeline: z.array(timelineEntry),
});

export type LmuRequestRow = z.output<typeof row>;
export type LmuRequestLine = z.output<typeof line>;
export type LmuRequest = z.output<typeof detail>;

const lineInput = z.object({
  sor_item_id: field.id,
  quantity: field.quantity,
  /** Left out, the contract's rate on the request's date. */
  unit_price: field.optional(field.money),
  ...discountInput,
  part_location_id: field.optional(field.id),
});

export type LmuLineInput = z.output<typeof lineInput>;

const line_items = field.list(lineInput, limits.documentLines);
const subject = { equipment_id: field.id, ...supplierInput };
const details = {
  description: field.text(2000),
  /** Left out, the caller's name. */
  requested_name: field.optionalText(100),
  requested_contact_no: field.optional(field.phone),
  line_items: line_items.default([]),
};

const createInput = z.object({
  ...subject,
  ...details,
  /** Its photos are copied to the request. */
  defect_report_id: field.optional(field.id),
  status: field.oneOf(['Draft', 'Submitted']).default('Draft'),
});

const params = byContract.extend({ approval: field.oneOf(['awaiting']).optional() });

const list = listEndpoint(`GET ${PATH}`, {
  noun: ['approval request', 'approval requests'],
  ...ruleFor(governed, 'read'),
  row,
  params,
  defaultSort: { column: 'id', direction: 'desc' },
});

const ofRequest = z.object({ lmu_approval_request_id: field.id });

export const lmuRequestsApi = {
  list,
  export: exportEndpoint(list),
  get: endpoint(`GET ${PATH}/{id}`, {
    summary: 'Read an LMU approval request',
    ...ruleFor(governed, 'read'),
    input: field.byId,
    output: detail,
  }),
  check: endpoint(`POST ${PATH}/check`, {
    summary: "Price a request's lines and say what a reviewer would question. It saves nothing",
    access: 'lmu_approval_request:create',
    alsoOpenTo: ['lmu_approval_request:update'],
    /** `id` is the request that is being edited. */
    input: z.object({ ...subject, line_items, id: field.id.optional() }),
    output: z.object({
      line_items: z.array(
        line.pick({ line_number: true, unit_price: true, net_amount: true, gst: true, total_price: true }),
      ),
      ...row.pick({ total_net_amount: true, gst: true, total_price: true }).shape,
      findings: z.array(finding),
    }),
  }),
  create: endpoint(`POST ${PATH}`, {
    summary: 'Draft or submit an LMU approval request',
    ...ruleFor(governed, 'create'),
    input: createInput,
    output: detail,
  }),
  submitForm: endpoint('POST /api/lmu-adhoc/approval-request-form', {
    summary: 'Submit or draft an LMU approval request with its photos',
    ...ruleFor(governed, 'create'),
    input: createInput.extend({
      status: field.oneOf(['Draft', 'Submitted']).default('Submitted'),
      photos: uploads.default([]),
    }),
    output: detail,
  }),
  update: endpoint(`POST ${PATH}/{id}`, {
    summary: 'Change a Draft or Rejected request. Lines that are given replace all of its lines',
    ...ruleFor(governed, 'update'),
    input: z.object({
      id: field.id,
      version: field.version.optional(),
      ...details,
      line_items: line_items.optional(),
      status: field.oneOf(['Submitted']).optional(),
      photos: uploads.default([]),
    }),
    output: detail,
  }),
  delete: bulkEndpoint(`DELETE ${PATH}`, {
    summary: 'Delete Draft requests',
    ...ruleFor(governed, 'delete'),
    params,
  }),
  setStatus: endpoint('POST /api/lmu-adhoc/{id}/status', {
    summary: 'Submit, withdraw (Draft) or cancel a request, or as its approver, decide on it',
    ...ruleFor(governed, 'read'),
    input: z.object({
      id: field.id,
      version: field.version.optional(),
      status: field.oneOf(Object.keys(lmuRequestStatuses) as LmuRequestStatus[]),
      remark: field.optionalText(2000),
    }),
    output: detail,
  }),
  approvalLog: listEndpoint(`GET ${PATH}/approval-logs`, {
    noun: ['approval level', 'approval levels'],
    ...ruleFor(governed, 'read'),
    row: approvalStep,
    params: ofRequest,
    defaultSort: { column: 'id', direction: 'asc' },
  }),
  decide: endpoint(`POST ${PATH}/approval-logs`, {
    summary:
      'Approve or reject the level of a request that waits. With `step_id`, only if it is still that one',
    ...ruleFor(governed, 'read'),
    input: decisionInput.extend({ ...ofRequest.shape, step_id: field.id.optional() }),
    output: field.byId,
  }),
};

const ITEMS = `${PATH}-item`;

/** One line at a time, for programs. The screens save a request whole. */
export const lmuRequestLinesApi = {
  list: listEndpoint(`GET ${ITEMS}`, {
    noun: ['line', 'lines'],
    ...ruleFor(governed, 'read'),
    row: line,
    params: ofRequest,
    defaultSort: { column: 'line_number', direction: 'asc' },
  }),
  get: endpoint(`GET ${ITEMS}/{id}`, {
    summary: "Read a request's line",
    ...ruleFor(governed, 'read'),
    input: field.byId,
    output: line,
  }),
  create: endpoint(`POST ${ITEMS}`, {
    summary: 'Add a line to a Draft or Rejected request',
    ...ruleFor(governed, 'update'),
    input: lineInput.extend(ofRequest.shape),
    output: line,
  }),
  createMany: endpoint(`POST ${PATH}-multiple-item/{lmu_approval_request_id}`, {
    summary: 'Add several lines to a Draft or Rejected request',
    ...ruleFor(governed, 'update'),
    input: ofRequest.extend({ line_items: line_items.min(1, 'Add at least one line') }),
    output: detail,
  }),
  update: endpoint(`PUT ${ITEMS}/{id}`, {
    summary: 'Change a line of a Draft or Rejected request',
    ...ruleFor(governed, 'update'),
    input: lineInput.extend({ id: field.id }),
    output: line,
  }),
  delete: bulkEndpoint(`DELETE ${ITEMS}`, {
    summary: 'Remove lines from a Draft or Rejected request',
    ...ruleFor(governed, 'update'),
    params: ofRequest,
  }),
};

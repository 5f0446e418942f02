import * as z from 'zod';
import { requestStatuses } from '../approvals/decisions';
import { priorityName, slaTargetColumns } from '../contracts/priorities';
import {
  bulkEndpoint,
  bulkResult,
  column,
  endpoint,
  exportEndpoint,
  field,
  limits,
  listEndpoint,
  lookupEndpoint,
  option,
  selectionShape,
  timelineEntry,
} from '../core';
import { uploads } from '../platform/attachments';
import { remark, remarkInput } from '../platform/remarks';
import { slaStatuses } from './kpi';
import { lineInput, linesInput, orderLine } from './order-lines';
import { type OrderStatus, orderStatuses } from './order-moves';
import { orderTypes } from './order-types';

export const orderAttachmentTypes = ['Photo', 'Service Report', 'Quotation', 'Delivery Order', 'Other'];

const orderRow = z.object({
  id: column.id(),
  version: column.number(),
  contract_id: column.id(),
  property_id: column.id(),
  supplier_id: column.id(),
  case_id: column.id().nullable(),
  lft: column.text(),
  order_number: column.text('Order no.'),
  order_status: column.status('Status', orderStatuses),
  order_type: column.choice('Type', orderTypes),
  priority: column.text('Priority'),
  description: column.text('Work'),
  property_name: column.text('Location'),
  root_path: column.text('Full location'),
  postal_code: column.text('Postal code').nullable(),
  service_location: column.text('Exact spot').nullable(),
  name_service: column.text('Category').nullable(),
  supplier_name: column.text('Supplier'),
  fm_officer_name: column.text('FM officer').nullable(),
  order_issue_date: column.date('Order date'),
  completed_date: column.instant('Completed').nullable(),
  ...slaTargetColumns,
  sla_status: column.status('SLA', slaStatuses).nullable(),
  /** When its supplier's clock started. Null: it has not been issued. */
  issued_at: column.instant().nullable(),
  is_by_supplier: column.boolean(),
  /** An LMU request raised it. Only endorsed DORJs deliver it, and it is Verified once they have in full. */
  needs_dorj: column.boolean('From an LMU request'),
  is_emergency: column.boolean('Emergency'),
  /** An emergency order is issued at once, and cannot be invoiced until this is Approved. Null: it needs none. */
  emergency_approval: column.status('Emergency approval', requestStatuses).nullable(),
  /** The first day of the month that a preventive order's fixed fee is for. */
  fee_month: column.date('Fixed fee for').nullable(),
  service_category_id: column.id().nullable(),
  issue_id: column.id().nullable(),
  issue_number: column.text('Issue no.').nullable(),
  equipment_id: column.id().nullable(),
  equipment_tag: column.text('Equipment').nullable(),
  supplier_contract_id: column.id().nullable(),
  supplier_contract_code: column.text('Supplier contract').nullable(),
  department_code: column.text('Department').nullable(),
  total: column.money('Total'),
  case_number: column.text('Case no.').nullable(),
  contract_name: column.text('Contract'),
  time_zone: column.text(),
});

const variation = z.object({
  id: z.number(),
  number: z.number(),
  status: column.status('Status', requestStatuses),
  reason: z.string(),
  total_before: z.string(),
  total_after: z.string(),
  created_by_name: z.string(),
  created_at: z.string(),
  /** Only those that change. A quantity of 0 removes one. */
  lines: z.array(
    z.object({
      id: z.number(),
      description: z.string(),
      unit_of_measurement: z.string(),
      unit_price: z.string(),
      previous_quantity: z.string(),
      quantity: z.string(),
      amount_change: z.string(),
    }),
  ),
});

const order = orderRow.extend({
  is_invoiced: z.boolean(),
  /** It is Verified or Closed, and all that was delivered is on an invoice. */
  is_invoiced_in_full: z.boolean(),
  /** Its lines are jobs, and only verifying those delivers them. */
  has_jobs: z.boolean(),
  /** Some quantities were logged, so completing it delivers nothing more. */
  has_logged_deliveries: z.boolean(),
  cancel_reason: z.string().nullable(),
  cancel_remark: z.string().nullable(),
  /** Whom to ask at the location, nearest first. */
  site_contacts: z.array(
    z.object({
      name: z.string(),
      designation: z.string().nullable(),
      phone: z.string().nullable(),
      email: z.string().nullable(),
    }),
  ),
  lines: z.array(orderLine),
  variations: z.array(variation),
  remarks: z.array(remark),
  timeline: z.array(timelineEntry),
});

export type OrderRow = z.output<typeof orderRow>;
export type Order = z.output<typeof order>;
export type OrderVariation = z.output<typeof variation>;

/** Suppliers do not see an InternalRemark. */
export const orderRemarkTypes = ['Remark', 'InternalRemark', 'WorkFinding'] as const;

const details = {
  property_id: field.id,
  supplier_id: field.id,
  priority: field.optional(priorityName),
  /** Left out, it is one if its priority is called Emergency. A supplier cannot raise one. */
  is_emergency: field.optional(z.boolean()),
  equipment_id: field.optional(field.id),
  service_category_id: field.optional(field.id),
  service_location: field.optionalText(),
  description: field.text(4000),
  /** Its lines take the prices of this date. Today in the contract's time zone, unless given. */
  order_issue_date: field.optional(field.date),
  /** Any day of the month. A supplier has one such order a month for a location and category. */
  fee_month: field.optional(field.date),
};

export const orderInput = z.object({
  contract_id: field.id,
  case_id: field.optional(field.id),
  order_type: field.oneOf(orderTypes).default('Reactive'),
  /** Issued submits it: it is issued at once if no approval route applies or it is an emergency. */
  order_status: field.oneOf(['Issued', 'Draft']).default('Issued'),
  ...details,
  lines: z
    .array(lineInput, { error: 'Add at least one line' })
    .max(limits.documentLines, `Use at most ${limits.documentLines} lines`),
});

/** When given, the call is refused with 409 if the order has changed since it was read. */
const key = z.object({ id: field.id, version: field.version.optional() });
const files = {
  files: uploads.default([]),
  file_titles: z.array(z.string().trim().max(200)).max(limits.filesPerUpload).default([]),
};

const params = z.object({
  order_type: field.oneOf(orderTypes).optional(),
  /** `awaiting` keeps those that wait for the caller's decision, and `submitted` all that were ever submitted for approval. */
  approval: field.oneOf(['awaiting', 'submitted']).optional(),
});

const list = listEndpoint('GET /api/orders', {
  noun: ['work order', 'work orders'],
  access: 'order:read',
  row: orderRow,
  params,
  defaultSort: { column: 'id', direction: 'desc' },
});

export const ordersApi = {
  list,
  export: exportEndpoint(list),
  get: endpoint('GET /api/orders/{id}', {
    summary: 'Read a work order',
    access: 'order:read',
    input: field.byId,
    output: order,
  }),
  pdf: endpoint('GET /api/orders/{id}/generate-pdf', {
    summary: "Print a work order, as the contract's report configuration says",
    access: 'order:read',
    input: field.byId,
    output: 'file',
  }),
  create: endpoint('POST /api/orders', {
    summary: 'Raise a work order, alone or from a case',
    access: 'order:create',
    input: orderInput.extend({ confirmed: field.confirmed }),
    output: order,
  }),
  update: endpoint('POST /api/orders/{id}', {
    summary: 'Change an order that is not yet issued. Any change starts a pending approval again',
    access: 'order:update',
    input: key.extend({ ...details, lines: linesInput }),
    output: order,
  }),
  submit: endpoint('POST /api/orders/{id}/submit', {
    summary: 'Submit a Draft or Rejected order, or an emergency order whose approval was rejected',
    access: 'order:update',
    input: key,
    output: order,
  }),
  vary: endpoint('POST /api/orders/{id}/variations', {
    summary: "Change an issued order's lines. The new total is approved separately while the work goes on",
    access: 'order:update',
    input: key.extend({ reason: field.text(2000), lines: linesInput }),
    output: order,
  }),
  withdrawVariation: endpoint('POST /api/orders/{id}/variations/withdraw', {
    summary: 'Take back the variation that waits for approval',
    access: 'order:update',
    input: key,
    output: order,
  }),
  setType: endpoint('POST /api/orders/order-type', {
    summary: 'Change the type of Draft and Rejected orders, which gives them new numbers',
    access: 'order:update',
    input: params.extend({ ...selectionShape, new_order_type: field.oneOf(orderTypes) }),
    output: bulkResult,
  }),
  delete: bulkEndpoint('DELETE /api/orders', {
    summary: 'Delete Draft orders',
    access: 'order:delete',
    params,
  }),
  setStatus: endpoint('POST /api/orders/{id}/status', {
    summary: 'Move a work order to another status, with a remark and files',
    access: 'order:update',
    input: key.extend({
      status: field.oneOf(Object.keys(orderStatuses) as OrderStatus[]),
      c_remark: field.optionalText(2000),
      /** For cancelling: one of the reference table `cancel_reason`. It can stand in for the remark. */
      c_reason_id: field.optional(field.id),
      confirmed: field.confirmed,
      ...files,
    }),
    output: order,
  }),
  cancel: endpoint('POST /api/orders/order-cancel-log/{id}', {
    summary: 'Cancel a work order, with a reason and files',
    access: 'order:update',
    input: key.extend({ remark: field.optionalText(2000), reason_id: field.optional(field.id), ...files }),
    output: order,
  }),
  saveRemark: endpoint('POST /api/orders/remarks/{id}', {
    summary: 'Add or change a remark or a work finding on a work order',
    access: 'order:update',
    input: remarkInput.extend({ id: field.id, remark_type: field.oneOf(orderRemarkTypes).default('Remark') }),
    output: field.byId,
  }),
  categories: lookupEndpoint('GET /api/orders/service-categories/search', {
    summary: 'Find a service category for an order. With a supplier, only those that it can be given',
    row: option,
    params: z.object({ contract_id: field.id, supplier_id: field.id.optional() }),
  }),
};

import * as z from 'zod';
import { priorityName, slaTargetColumns } from '../contracts/priorities';
import { column, endpoint, exportEndpoint, field, limits, listEndpoint, timelineEntry } from '../core';
import { uploads } from '../platform/attachments';
import { type OrderStatus, orderStatuses } from './order-moves';

export const orderTypes = ['Preventive', 'Corrective', 'Reactive'] as const;
export type OrderType = (typeof orderTypes)[number];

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
  order_issue_date: column.date('Issued'),
  completed_date: column.instant('Completed').nullable(),
  ...slaTargetColumns,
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

const orderLine = z.object({
  id: z.number(),
  line_number: z.number(),
  sor_code: z.string().nullable(),
  fm_code: z.string().nullable(),
  description: z.string(),
  unit_of_measurement: z.string(),
  quantity: z.string(),
  qty_delivered: z.string(),
  unit_price: z.string(),
  net_amount: z.string(),
});

const order = orderRow.extend({
  is_invoiced: z.boolean(),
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
  timeline: z.array(timelineEntry),
});

export type OrderRow = z.output<typeof orderRow>;
export type OrderLine = z.output<typeof orderLine>;
export type Order = z.output<typeof order>;

/** A line names a rate, which sets its words and price, or brings its own. */
const lineInput = z.object({
  sor_item_id: field.optional(field.id),
  quantity: field.quantity,
  description: field.optionalText(500),
  unit_of_measurement: field.optionalText(20),
  unit_price: field.optional(field.money),
});

export type OrderLineInput = z.output<typeof lineInput>;

const list = listEndpoint('GET /api/orders', {
  noun: ['work order', 'work orders'],
  access: 'order:read',
  row: orderRow,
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
    input: z.object({
      contract_id: field.id,
      property_id: field.id,
      supplier_id: field.id,
      case_id: field.optional(field.id),
      order_type: field.oneOf(orderTypes).default('Reactive'),
      priority: field.optional(priorityName),
      equipment_id: field.optional(field.id),
      service_category_id: field.optional(field.id),
      service_location: field.optionalText(),
      description: field.text(4000),
      /** Today in the contract's time zone, unless given. */
      order_issue_date: field.optional(field.date),
      lines: z
        .array(lineInput, { error: 'Add at least one line' })
        .min(1, 'Add at least one line')
        .max(limits.documentLines, `Use at most ${limits.documentLines} lines`),
    }),
    output: order,
  }),
  setStatus: endpoint('POST /api/orders/{id}/status', {
    summary: 'Move a work order to another status, with a remark and files',
    access: 'order:update',
    input: z.object({
      id: field.id,
      status: field.oneOf(Object.keys(orderStatuses) as OrderStatus[]),
      /** When given, the move is refused with 409 if the order has changed since it was read. */
      version: field.version.optional(),
      c_remark: field.optionalText(2000),
      files: uploads.default([]),
      file_titles: z.array(z.string().trim().max(200)).max(limits.filesPerUpload).default([]),
    }),
    output: order,
  }),
};

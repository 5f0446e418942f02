import * as z from 'zod';
import { bulkResult, endpoint, field, limits, lookupEndpoint, option, selectionShape } from '../core';
import { bulkJobStatuses } from './job-moves';
import { jobParams, jobRule } from './jobs';

/** Jobs of the job list, or with `order_id`, of that order. */
export const jobSelection = jobParams.extend({ ...selectionShape, order_id: field.id.optional() });
export type JobSelection = z.output<typeof jobSelection>;

/** Who does the work. A job that has none of the three is Pending. */
export const assigneesInput = z.object({
  supplier_id: field.optional(field.id),
  team_in_charge_id: field.optional(field.id),
  staff_in_charge_id: field.optional(field.id),
});

export type Assignees = z.output<typeof assigneesInput>;

export const raisedOrders = z.array(
  z.object({ id: z.number(), order_number: z.string(), order_status: z.string() }),
);
export type RaisedOrder = z.output<typeof raisedOrders>[number];

const withOrders = bulkResult.extend({ orders: raisedOrders });

export const jobActionsApi = {
  assign: endpoint('PUT /api/runsheet/assign', {
    summary:
      'Give jobs of one contract to a supplier, a team or a person, in place of those they had. A supplier names only one of its own people',
    ...jobRule('update'),
    input: jobSelection.extend({
      ...assigneesInput.shape,
      /** Another name for `ids`. */
      runsheet_ids: field.list(field.id, limits.bulkRows).optional(),
      /** Also raises their preventive orders. */
      generate_order: field.flag(),
    }),
    output: withOrders,
  }),
  setStatus: endpoint('PUT /api/runsheet/status', {
    summary: "Move jobs to another status, each under its own rate's rules",
    ...jobRule('update'),
    input: jobSelection.extend({
      job_status: field.oneOf(bulkJobStatuses),
      confirmed: field.confirmed,
      remark: field.optionalText(2000),
    }),
    output: bulkResult,
  }),
  reschedule: endpoint('PUT /api/runsheet/rescheduled', {
    summary:
      'Move jobs that are not started, or are Expired, to one date or by a number of days. For staff only',
    ...jobRule('update'),
    input: jobSelection.extend({
      planned_date: field.optional(field.date),
      days: field.optional(field.wholeNumber(1, 3650)),
      direction: field.oneOf(['Later', 'Earlier']).default('Later'),
      confirmed: field.confirmed,
      remark: field.optionalText(2000),
    }),
    output: bulkResult,
  }),
  clone: endpoint('POST /api/joblist/clone', {
    summary: 'Make another job like each of these, on a date',
    ...jobRule('create'),
    input: jobSelection.extend({ planned_date: field.date }),
    output: bulkResult,
  }),
  delete: endpoint('DELETE /api/runsheet', {
    summary: 'Delete jobs on which nothing has been done. Generating again brings scheduled ones back',
    ...jobRule('delete'),
    input: jobSelection,
    output: bulkResult,
  }),
  checkOrders: endpoint('POST /api/joblist/check-before-generate-job-and-order', {
    summary: 'Say which preventive orders the selected jobs would make, and which jobs would be left out',
    access: 'order:create',
    input: jobSelection,
    output: bulkResult.extend({
      orders: z.array(
        z.object({
          supplier_name: z.string(),
          location: z.string(),
          job_count: z.number(),
          total: z.string(),
        }),
      ),
    }),
  }),
  raiseOrders: endpoint('POST /api/orders/raise-order', {
    summary: 'Create preventive orders with a line for each job: one for each supplier and top location',
    access: 'order:create',
    input: jobSelection,
    output: withOrders,
  }),
  addToOrder: endpoint('PUT /api/runsheet/update-wo-number', {
    summary: 'Put jobs on a preventive order of their supplier. Once that is issued, this is a variation',
    access: 'order:update',
    input: jobSelection.extend({ work_order_id: field.id }),
    output: bulkResult,
  }),
  openOrders: lookupEndpoint('GET /api/runsheet/orders/search', {
    summary: 'Find a preventive order that can take more jobs',
    row: option,
  }),
  massPrint: endpoint('POST /api/runsheet/mass-print', {
    summary: 'Print the reports of the selected jobs as one PDF',
    ...jobRule('read'),
    input: jobSelection,
    output: 'file',
  }),
  /** The contract that an assignment's pickers are for. */
  contractOf: endpoint('POST /api/runsheet/contract', {
    summary: 'Name the one contract of the selected jobs, or refuse if they have several',
    ...jobRule('read'),
    input: jobSelection,
    output: z.object({ contract_id: z.number() }),
  }),
  people: lookupEndpoint('GET /api/users-search', {
    summary:
      "Find someone who can be in charge of a contract's jobs: its staff, and those of the given supplier. A supplier finds its own",
    row: option,
    params: z.object({ contract_id: field.id, supplier_id: field.id.optional() }),
  }),
  programmes: lookupEndpoint('GET /api/maintenance/search', {
    summary: 'Find an active programme, for equipment or for places',
    row: option.extend({ contract_id: z.number(), is_for_equipment: z.boolean() }),
    params: z.object({
      contract_id: field.id.optional(),
      subjects: field.oneOf(['equipment', 'properties', 'lifts']).optional(),
    }),
  }),
};

import * as z from 'zod';
import { checklistSheet } from '../checklists/sheets';
import { locationColumns } from '../contracts/places';
import {
  type AccessRule,
  type Action,
  column,
  endpoint,
  exportEndpoint,
  field,
  type ListEndpoint,
  listEndpoint,
  ruleFor,
  timelineEntry,
} from '../core';
import { remark, remarkInput } from '../platform/remarks';
import { type JobStatus, jobStatuses } from './job-moves';

/** A soft-FM job is about a place, not equipment. `joblist_soft_fm` reaches only those, and `job_list` all. */
export const jobRule = (action: Action): AccessRule =>
  ruleFor({ modules: ['job_list', 'joblist_soft_fm'] }, action);

export const jobOrigins = ['Schedule', 'Renewal', 'One-off', 'Clone', 'Project', 'Import'] as const;
export type JobOrigin = (typeof jobOrigins)[number];

export const jobAttachmentTypes = ['Photo', 'Service Report', 'Certificate', 'Other'];
export const jobRemarkTypes = ['JobActionTaken', 'WorkFinding', 'Signature'] as const;

const jobRow = z.object({
  ...locationColumns,
  job_number: column.text('Job no.'),
  job_status: column.status('Status', jobStatuses),
  maintenance_id: column.id(),
  maint_description: column.text('Programme'),
  equipment_id: column.id().nullable(),
  equipment_tag: column.text('Equipment').nullable(),
  postal_code: column.text('Postal code').nullable(),
  planned_date: column.date('Planned'),
  /** The first and last days of its tolerance. */
  due_from: column.date('Due from'),
  due_by: column.date('Due by'),
  supplier_id: column.id().nullable(),
  supplier: column.text('Supplier').nullable(),
  team_in_charge_id: column.id().nullable(),
  team_in_charge_name: column.text('Team').nullable(),
  staff_in_charge_id: column.id().nullable(),
  staff_in_charge_name: column.text('In charge').nullable(),
  order_id: column.id().nullable(),
  order_number: column.text('Order no.').nullable(),
  started_at: column.instant('Started').nullable(),
  completed_at: column.instant('Completed').nullable(),
  verified_at: column.instant('Verified').nullable(),
  is_late: column.boolean('Late'),
  score: column.percent('Score').nullable(),
  origin: column.choice('Origin', jobOrigins),
  schedule_id: column.id().nullable(),
  project_id: column.id().nullable(),
  time_zone: column.text(),
});

const linkedJob = z.object({ id: z.number(), job_number: z.string(), planned_date: z.string() }).nullable();
const lock = z.string().nullable();

const job = jobRow.extend({
  equipment_name: z.string().nullable(),
  service_category_id: z.number().nullable(),
  instructions: z.string().nullable(),
  ended_at: z.string().nullable(),
  endorsed_at: z.string().nullable(),
  endorsed_by_name: z.string().nullable(),
  completed_by_name: z.string().nullable(),
  verified_by_name: z.string().nullable(),
  /** Copied from its rate when the job was made. */
  rules: z.object({
    sor_code: z.string().nullable(),
    /** The names of the rate's flags that are on. */
    flags: z.array(z.string()),
    preset_actions: z.array(z.string()),
    geo_fencing_applicable_states: z.array(z.string()),
    number_of_required_signature: z.number(),
  }),
  pre_condition: checklistSheet.nullable(),
  checklist: checklistSheet.nullable(),
  action_taken: z.array(remark),
  work_finding: z.array(remark),
  /** Each has the signer's name as its description. */
  signatures: z.array(remark),
  issues: z.array(
    z.object({
      id: z.number(),
      issue_number: z.string(),
      status: z.string(),
      description: z.string(),
      entry_id: z.number().nullable(),
    }),
  ),
  /** What the caller can do next. One with `needs_position` is checked against the geo-fence. */
  moves: z.array(
    z.object({
      label: z.string(),
      to: z.enum(Object.keys(jobStatuses) as JobStatus[]),
      needs_reason: z.boolean(),
      needs_position: z.boolean(),
      takes_time: z.boolean(),
    }),
  ),
  /** Why the caller cannot do each of these now. Null: they can. */
  locks: z.object({ job: lock, checklist: lock, follow_ups: lock, issues: lock, endorse: lock }),
  /** The rule and the history that produced it. */
  source: z.object({
    rule: z.string().nullable(),
    /** Its date by the rule, before any move off a non-working day or rescheduling. */
    occurrence_date: z.string(),
    project_name: z.string().nullable(),
    previous: linkedJob,
    next: linkedJob,
  }),
  site_contacts: z.array(
    z.object({
      name: z.string(),
      designation: z.string().nullable(),
      phone: z.string().nullable(),
      email: z.string().nullable(),
    }),
  ),
  timeline: z.array(timelineEntry),
});

export type JobRow = z.output<typeof jobRow>;
export type JobDetail = z.output<typeof job>;

export const jobViews = ['due', 'completed', 'expired', 'soft-fm', 'lifts'] as const;

/** `due` has the jobs that are still to do, and `completed` the Completed and Verified ones. */
export const jobParams = z.object({
  view: field.oneOf(jobViews).optional(),
  within: field.id.optional(),
  /** With `within`, leaves out the places beneath it that the map draws at coordinates of their own. */
  own_pin: z.boolean().optional(),
  project_id: field.id.optional(),
});

function jobsAt<Params>(
  path: `/${string}`,
  params: z.ZodType<Params> & { shape: z.ZodRawShape },
  whyNotSelectable?: (row: JobRow) => string | undefined,
): ListEndpoint<JobRow, Params> {
  const defaultSort = { column: 'planned_date', direction: 'asc' } as const;
  return listEndpoint(`GET ${path}`, {
    noun: ['job', 'jobs'],
    ...jobRule('read'),
    row: jobRow,
    params,
    defaultSort,
    whyNotSelectable,
  });
}

const whyOrdered = ({ order_id }: JobRow): string | undefined =>
  order_id === null ? undefined : "It is on a work order. Act on it from the order's related work items";

const list = jobsAt('/api/runsheet', jobParams, whyOrdered);

export const jobsApi = {
  list,
  export: exportEndpoint(list),
  ofContract: jobsAt(
    '/api/contracts/{contract_id}/runsheet',
    jobParams.extend({ contract_id: field.id }),
    whyOrdered,
  ),
  /** Here they can be selected. A bulk action on them takes the same `order_id`. */
  ofOrder: jobsAt('/api/orders/{order_id}/jobs', z.object({ order_id: field.id })),
  get: endpoint('GET /api/runsheet/{id}', {
    summary: 'Read a job, with its checklists and what the caller can do next',
    ...jobRule('read'),
    input: field.byId,
    output: job,
  }),
  move: endpoint('PUT /api/runsheet/{id}', {
    summary: 'Move a job to another status',
    ...jobRule('update'),
    input: z.object({
      id: field.id,
      /** When given, the move is refused with 409 if the job has changed since it was read. */
      version: field.version.optional(),
      job_status: field.oneOf(Object.keys(jobStatuses) as JobStatus[]),
      remark: field.optionalText(2000),
      /** When it happened, if the rate lets times be entered by hand. */
      at: field.optional(field.moment),
      /** Where the caller is. Someone who may verify jobs can give a remark instead. */
      latitude: field.optional(z.number().min(-90).max(90)),
      longitude: field.optional(z.number().min(-180).max(180)),
      confirmed: field.confirmed,
    }),
    output: job,
  }),
  setPlannedDate: endpoint('POST /api/runsheet/planned-date/{id}', {
    summary: 'Reschedule one job that is not started, or is Expired',
    ...jobRule('update'),
    input: z.object({
      id: field.id,
      planned_date: field.date,
      remark: field.optionalText(2000),
      confirmed: field.confirmed,
    }),
    output: job,
  }),
  saveRemark: endpoint('POST /api/runsheet/remarks/{id}', {
    summary: "Add or change a job's action taken, work finding or signature",
    ...jobRule('update'),
    input: remarkInput.extend({
      id: field.id,
      remark_type: field.oneOf(jobRemarkTypes),
      /** Some of the rate's. They lead the description. */
      preset_actions: field.words(50),
    }),
    output: field.byId,
  }),
  resetRemarks: endpoint('POST /api/runsheet/remarks/reset/{id}', {
    summary: "Delete all the caller's remarks of one type on a job",
    ...jobRule('update'),
    input: z.object({ id: field.id, remark_type: field.oneOf(jobRemarkTypes) }),
    output: z.object({ total: z.number() }),
  }),
  report: endpoint('GET /api/runsheet/report/{id}', {
    summary: "Print a job's report. A summary leaves out the photos and the entries that passed",
    ...jobRule('read'),
    input: z.object({ id: field.id, type: field.oneOf(['full', 'summary']).default('full') }),
    output: 'file',
  }),
  regenerateReport: endpoint('GET /api/runsheet/regenerate-report/{id}', {
    summary: 'Print the full report. Reports are never stored, so each shows the job as it is now',
    ...jobRule('read'),
    input: field.byId,
    output: 'file',
  }),
};

import * as z from 'zod';
import { locationColumns } from '../contracts/places';
import { priorityName, slaTargetColumns } from '../contracts/priorities';
import { column, endpoint, exportEndpoint, field, listEndpoint, type Statuses, timelineEntry } from '../core';
import { orderInput } from '../orders/orders';
import { uploads } from '../platform/attachments';
import { remark, remarkInput } from '../platform/remarks';

export const issueStatuses = {
  Open: 'danger',
  'In Progress': 'active',
  Resolved: 'success',
  Closed: 'neutral',
} as const satisfies Statuses;

export type IssueStatus = keyof typeof issueStatuses;
export const openIssueStatuses: readonly IssueStatus[] = ['Open', 'In Progress'];

/** Only staff close an issue, or reopen a closed one. */
export const issueMoves: Record<IssueStatus, readonly IssueStatus[]> = {
  Open: ['In Progress', 'Resolved', 'Closed'],
  'In Progress': ['Resolved', 'Closed'],
  Resolved: ['Open', 'Closed'],
  Closed: ['Open'],
};

export const issueSources = ['Checklist', 'Work finding', 'Safety inspection'] as const;
export type IssueSource = (typeof issueSources)[number];
export const issueRemarkTypes = ['ActionTaken', 'WorkFinding'] as const;

const issueRow = z.object({
  ...locationColumns,
  ...slaTargetColumns,
  issue_number: column.text('Issue no.'),
  status: column.status('Status', issueStatuses),
  description: column.text('Issue'),
  priority: column.text('Priority'),
  source: column.choice('Source', issueSources),
  equipment_id: column.id().nullable(),
  equipment_tag: column.text('Equipment').nullable(),
  job_id: column.id().nullable(),
  job_number: column.text('Job no.').nullable(),
  safety_job_id: column.id().nullable(),
  supplier_id: column.id().nullable(),
  supplier_name: column.text('Supplier').nullable(),
  service_category_id: column.id().nullable(),
  /** Its corrective order, unless that is cancelled. */
  order_id: column.id().nullable(),
  order_number: column.text('Order no.').nullable(),
  raised_by_name: column.text('Raised by'),
  raised_at: column.instant('Raised'),
  resolved_at: column.instant('Resolved').nullable(),
  time_zone: column.text(),
});

const issue = issueRow.extend({
  /** The follow-ups of its checklist entry, or the finding that raised it. */
  evidence: z.array(remark),
  action_taken: z.array(remark),
  work_finding: z.array(remark),
  preset_actions: z.array(z.string()),
  /** Whether an action's time may be entered by hand. */
  takes_time: z.boolean(),
  /** Its job's rate takes no photos from a phone's gallery. */
  camera_only: z.boolean(),
  /** Its corrective order is not finished, so the issue can be neither resolved nor closed by hand. */
  awaits_order: z.boolean(),
  /** Why the caller cannot change it now. Null: they can. */
  lock: z.string().nullable(),
  timeline: z.array(timelineEntry),
});

export type IssueRow = z.output<typeof issueRow>;
export type Issue = z.output<typeof issue>;

const list = listEndpoint('GET /api/issue-register', {
  noun: ['issue', 'issues'],
  access: 'issue_register:read',
  row: issueRow,
  params: z.object({ is_open: z.boolean().optional() }),
  defaultSort: { column: 'id', direction: 'desc' },
});

export const issuesApi = {
  list,
  export: exportEndpoint(list),
  get: endpoint('GET /api/issue-register/{id}', {
    summary: 'Read an issue',
    access: 'issue_register:read',
    input: field.byId,
    output: issue,
  }),
  update: endpoint('POST /api/issue-register/{id}', {
    summary:
      "Change an issue's status or priority. Words, preset actions and photos are kept as an action taken",
    access: 'issue_register:update',
    input: z.object({
      id: field.id,
      version: field.version.optional(),
      status: field.optional(field.oneOf(Object.keys(issueStatuses) as IssueStatus[])),
      priority: field.optional(priorityName),
      description: field.optionalText(4000),
      preset_actions: field.words(50),
      photos: uploads.default([]),
    }),
    output: issue,
  }),
  saveRemark: endpoint('POST /api/issue-action-taken/{id}', {
    summary: "Add or change an issue's action taken or work finding",
    access: 'issue_register:update',
    input: remarkInput.extend({
      id: field.id,
      remark_type: field.oneOf(issueRemarkTypes).default('ActionTaken'),
      preset_actions: field.words(50),
      time_stamp: field.optional(field.moment),
    }),
    output: field.byId,
  }),
  createOrder: endpoint('POST /api/issue-register/create-order', {
    summary: 'Raise the corrective order for an issue. Verifying it resolves the issue',
    access: 'order:create',
    input: orderInput
      .omit({ case_id: true, order_type: true, fee_month: true })
      .extend({ issue_id: field.id }),
    output: z.object({ id: z.number(), order_number: z.string(), order_status: z.string() }),
  }),
};

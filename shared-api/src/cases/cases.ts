import * as z from 'zod';
import { priorityName, slaTargetColumns } from '../contracts/priorities';
import {
  bulkEndpoint,
  column,
  endpoint,
  exportEndpoint,
  field,
  listEndpoint,
  type Statuses,
  timelineEntry,
} from '../core';

export const caseStatuses = {
  Open: 'warning',
  Assigned: 'info',
  'PIC Acknowledged': 'info',
  'On Site': 'active',
  'In Progress': 'active',
  'RWO Issued': 'info',
  Completed: 'success',
  Closed: 'neutral',
  Cancelled: 'neutral',
} as const satisfies Statuses;

export type CaseStatus = keyof typeof caseStatuses;

export const openCaseStatuses: readonly CaseStatus[] = [
  'Open',
  'Assigned',
  'PIC Acknowledged',
  'On Site',
  'In Progress',
  'RWO Issued',
];

/** The moves that a person makes, each with the statuses that it starts from. Orders make the others. */
export const caseMoves = {
  Completed: openCaseStatuses,
  Closed: ['Completed'],
  Cancelled: openCaseStatuses,
} as const satisfies Partial<Record<CaseStatus, readonly CaseStatus[]>>;

export const feedbackAvenues = ['Phone', 'Email', 'Walk-in', 'QR Code', 'Inspection'] as const;
export type FeedbackAvenue = (typeof feedbackAvenues)[number];

const caseRow = z.object({
  id: column.id(),
  version: column.number(),
  contract_id: column.id(),
  property_id: column.id(),
  lft: column.text(),
  case_number: column.text('Case no.'),
  status: column.status('Status', caseStatuses),
  priority_name: column.text('Priority'),
  feedback_detail: column.text('Feedback'),
  property_name: column.text('Location'),
  root_path: column.text('Full location'),
  postal_code: column.text('Postal code').nullable(),
  other_locations: column.text('Exact spot').nullable(),
  service_category_id: column.id().nullable(),
  service_category_name: column.text('Category').nullable(),
  fault_type: column.text('Fault type').nullable(),
  ...slaTargetColumns,
  avenue_of_feedback: column.choice('Received by', feedbackAvenues),
  requestor_name: column.text('Requestor').nullable(),
  requestor_phone: column.text('Phone').nullable(),
  requestor_email: column.text('Email').nullable(),
  reported_at: column.instant('Reported'),
  completed_at: column.instant('Completed').nullable(),
  recorded_by_name: column.text('Logged by').nullable(),
  contract_name: column.text('Contract'),
  has_work_order: column.boolean('Has order'),
  custom_fields: column.customFields(),
  time_zone: column.text(),
});

const caseDetail = caseRow.extend({ timeline: z.array(timelineEntry) });

export type CaseRow = z.output<typeof caseRow>;
export type Case = z.output<typeof caseDetail>;

const list = listEndpoint('GET /api/cases', {
  noun: ['case', 'cases'],
  access: 'case_management:read',
  row: caseRow,
  defaultSort: { column: 'reported_at', direction: 'desc' },
  defaultLimit: 25,
  whyNotSelectable: (row) => {
    if (row.has_work_order) return 'The case has a work order';
    return row.status === 'Closed' ? 'The case is Closed' : undefined;
  },
});

export const casesApi = {
  list,
  export: exportEndpoint(list),
  get: endpoint('GET /api/cases/{id}', {
    summary: 'Read a case',
    access: 'case_management:read',
    input: field.byId,
    output: caseDetail,
  }),
  create: endpoint('POST /api/cases', {
    summary: 'Log a case',
    access: 'case_management:create',
    input: z.object({
      contract_id: field.id,
      property_id: field.id,
      other_locations: field.optionalText(),
      service_category_id: field.optional(field.id),
      feedback_detail: field.text(4000),
      priority_name: field.optional(priorityName),
      fault_type_id: field.optional(field.id),
      avenue_of_feedback: field.oneOf(feedbackAvenues).default('Phone'),
      requestor_name: field.optionalText(),
      requestor_phone: field.optionalText(40),
      requestor_email: field.optional(field.email),
      /** Now, unless given. */
      reported_at: field.optional(field.instant),
    }),
    output: caseDetail,
  }),
  setStatus: endpoint('POST /api/cases/{id}/status', {
    summary: 'Complete, close or cancel a case',
    access: 'case_management:update',
    input: z.object({
      id: field.id,
      status: field.oneOf(Object.keys(caseMoves) as (keyof typeof caseMoves)[]),
      remark: field.optionalText(2000),
    }),
    output: caseDetail,
  }),
  delete: bulkEndpoint('DELETE /api/cases', {
    summary: 'Delete cases that were logged by mistake',
    access: 'case_management:delete',
  }),
};

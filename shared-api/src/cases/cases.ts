import * as z from 'zod';
import { customValues } from '../contracts/equipment';
import { byContract } from '../contracts/places';
import { priorityName, slaTargetColumns } from '../contracts/priorities';
import { bulkEndpoint, column, endpoint, exportEndpoint, field, listEndpoint, timelineEntry } from '../core';
import { remark } from '../platform/remarks';
import { caseField } from './case-settings';
import { type CaseMove, caseMoves, caseSlaStates, caseStatuses, caseViews } from './statuses';

export const feedbackAvenues = ['Phone', 'Email', 'Walk-in', 'QR Code', 'Inspection'] as const;
export type FeedbackAvenue = (typeof feedbackAvenues)[number];

export const caseRow = z.object({
  id: column.id(),
  version: column.number(),
  contract_id: column.id(),
  property_id: column.id(),
  lft: column.text(),
  case_number: column.text('Case no.'),
  status: column.status('Status', caseStatuses),
  priority_name: column.text('Priority'),
  sla_state: column.status('SLA', caseSlaStates).nullable(),
  due_at: column.instant('Next target').nullable(),
  feedback_detail: column.text('Feedback'),
  nature_feedback_id: column.id().nullable(),
  nature_of_feedback: column.text('Nature of feedback').nullable(),
  property_name: column.text('Location'),
  root_path: column.text('Full location'),
  postal_code: column.text('Postal code').nullable(),
  other_locations: column.text('Exact spot').nullable(),
  service_category_id: column.id().nullable(),
  service_category_name: column.text('Category').nullable(),
  fault_type_id: column.id().nullable(),
  fault_type: column.text('Fault type').nullable(),
  person_in_charge_id: column.id().nullable(),
  person_in_charge: column.text('Person in charge').nullable(),
  ...slaTargetColumns,
  avenue_of_feedback: column.choice('Received by', feedbackAvenues),
  requestor_name: column.text('Requestor').nullable(),
  requestor_phone: column.text('Phone').nullable(),
  requestor_email: column.text('Email').nullable(),
  requestor_type_id: column.id().nullable(),
  requestor_type: column.text('Requestor type').nullable(),
  requestor_company_id: column.id().nullable(),
  requestor_company: column.text('Requestor company').nullable(),
  reported_at: column.instant('Reported'),
  responded_at: column.instant('Responded').nullable(),
  attended_at: column.instant('Attended').nullable(),
  completed_at: column.instant('Completed').nullable(),
  closed_at: column.instant('Closed').nullable(),
  paused_at: column.instant().nullable(),
  escalated_at: column.instant('Escalated').nullable(),
  escalated_to: column.text('Escalated to').nullable(),
  remind_at: column.instant().nullable(),
  is_nlt: column.boolean(),
  parent_case_id: column.id().nullable(),
  parent_case_number: column.text('Duplicate of').nullable(),
  rating: column.number('Rating').nullable(),
  rating_comment: column.text().nullable(),
  rated_at: column.instant().nullable(),
  recorded_by_name: column.text('Logged by').nullable(),
  contract_name: column.text('Contract'),
  has_work_order: column.boolean('Has order'),
  custom_fields: column.customFields(),
  time_zone: column.text(),
});

export const caseSummary = caseRow.pick({
  id: true,
  case_number: true,
  status: true,
  feedback_detail: true,
  root_path: true,
  requestor_name: true,
  reported_at: true,
  time_zone: true,
});

export const caseDetail = caseRow.extend({
  timeline: z.array(timelineEntry),
  remarks: z.array(remark),
  duplicates: z.array(caseSummary),
  /** The contract's custom fields. */
  fields: z.array(caseField),
});

export type CaseRow = z.output<typeof caseRow>;
export type CaseSummary = z.output<typeof caseSummary>;
export type Case = z.output<typeof caseDetail>;

const details = {
  property_id: field.id,
  other_locations: field.optionalText(),
  /** Gives the category and the priority, where those are left out. */
  nature_feedback_id: field.optional(field.id),
  service_category_id: field.optional(field.id),
  feedback_detail: field.text(4000),
  priority_name: field.optional(priorityName),
  fault_type_id: field.optional(field.id),
  avenue_of_feedback: field.oneOf(feedbackAvenues).default('Phone'),
  requestor_name: field.optionalText(),
  requestor_phone: field.optionalText(40),
  requestor_email: field.optional(field.email),
  requestor_type_id: field.optional(field.id),
  requestor_company_id: field.optional(field.id),
  /** Now, unless given. */
  reported_at: field.optional(field.moment),
  custom_fields: customValues.default({}),
};

const list = listEndpoint('GET /api/cases', {
  noun: ['case', 'cases'],
  access: 'case_management:read',
  row: caseRow,
  /** `caller` keeps the cases of a phone number, by its last eight digits. */
  params: byContract.extend({ view: z.enum(caseViews).optional(), caller: z.string().max(40).optional() }),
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
    summary: 'Log a case. It is acknowledged, and routed unless it names a person in charge',
    access: 'case_management:create',
    input: z.object({
      contract_id: field.id,
      ...details,
      person_in_charge_id: field.optional(field.id),
      /** The mail that it starts from. */
      email_id: field.optional(field.id),
      /** The open case that it repeats. */
      parent_case_id: field.optional(field.id),
    }),
    output: caseDetail,
  }),
  update: endpoint('PUT /api/cases/{id}', {
    summary: "Change a case's details. A new priority, category or time of report sets its targets again",
    access: 'case_management:update',
    input: z.object({ id: field.id, version: field.version, ...details }),
    output: caseDetail,
  }),
  setStatus: endpoint('POST /api/cases/{id}/status', {
    summary: 'Move a case on, close it or cancel it',
    access: 'case_management:update',
    input: z.object({
      id: field.id,
      status: field.oneOf(Object.keys(caseMoves) as CaseMove[]),
      remark: field.optionalText(2000),
    }),
    output: caseDetail,
  }),
  delete: bulkEndpoint('DELETE /api/cases', {
    summary: 'Delete cases that were logged by mistake',
    access: 'case_management:delete',
    params: byContract.extend({ view: z.enum(caseViews).optional(), caller: z.string().max(40).optional() }),
  }),
};

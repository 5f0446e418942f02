import * as z from 'zod';
import { byContract } from '../contracts/places';
import { column, exportEndpoint, listEndpoint } from '../core';
import { casesApi } from './cases';
import { caseStatuses, nltCaseStatuses } from './statuses';

const activityRow = z.object({
  id: column.id(),
  contract_id: column.id(),
  case_id: column.id(),
  is_nlt: column.boolean(),
  case_number: column.text('Case no.'),
  time_stamp: column.instant('When'),
  action: column.text('What happened'),
  /** The NLT status that this step gave its case. */
  nlt_case_key_action: column.choice('Key action', nltCaseStatuses).nullable(),
  remark: column.text('Remark').nullable(),
  actor: column.text('By').nullable(),
  log_type: column.choice('Logged', ['System', 'Manual']),
  case_status: column.status('Case status', caseStatuses),
  property_name: column.text('Location'),
  service_category_name: column.text('Category').nullable(),
  requestor_name: column.text('Requestor').nullable(),
  requestor_company: column.text('Requestor company').nullable(),
  contract_name: column.text('Contract'),
  time_zone: column.text(),
});

export type CaseActivity = z.output<typeof activityRow>;

const activities = listEndpoint('GET /api/activity-logs/case-log', {
  noun: ['case activity', 'case activities'],
  access: 'case_management:read',
  row: activityRow,
  params: byContract.extend({ only_nlt: z.boolean().optional() }),
  defaultSort: { column: 'time_stamp', direction: 'desc' },
});

export const nltReportsApi = {
  activities,
  exportActivities: exportEndpoint(activities),
  exportNltActivities: {
    ...exportEndpoint(activities),
    path: '/api/activity-logs/export-nlt',
    summary: 'Export the activities of NLT cases',
  },
  /** It takes what `casesApi.export` takes, and keeps the NLT cases. */
  exportCases: {
    ...casesApi.export,
    path: '/api/cases/export-nlt',
    summary: 'Export NLT cases, with their centre office and the times of their escalation and reminders',
  },
};

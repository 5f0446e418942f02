import * as z from 'zod';
import { byContract, contractColumns, inContract } from '../contracts/places';
import {
  bulkEndpoint,
  column,
  endpoint,
  exportEndpoint,
  field,
  importEndpoints,
  listEndpoint,
} from '../core';

const row = z.object({
  ...contractColumns,
  case_number: column.text('Case no.'),
  status: column.text('Status').nullable(),
  reported_at: column.instant('Reported'),
  completed_at: column.instant('Completed').nullable(),
  location: column.text('Location').nullable(),
  category: column.text('Category').nullable(),
  priority_name: column.text('Priority').nullable(),
  feedback_detail: column.text('Feedback'),
  action_taken: column.text('Action taken').nullable(),
  requestor_name: column.text('Requestor').nullable(),
  requestor_phone: column.text('Phone').nullable(),
  requestor_email: column.text('Email').nullable(),
  time_zone: column.text(),
});

export type OldCase = z.output<typeof row>;

const list = listEndpoint('GET /api/old-case', {
  noun: ['old case', 'old cases'],
  access: 'old_case_management:read',
  row,
  params: byContract,
  defaultSort: { column: 'reported_at', direction: 'desc' },
});

/** Cases from an earlier system, in its own words. They name no location of ours, so they take a duty on the whole contract. */
export const oldCasesApi = {
  list,
  export: exportEndpoint(list),
  get: endpoint('GET /api/old-case/{id}', {
    summary: 'Read an old case',
    access: 'old_case_management:read',
    input: field.byId,
    output: row,
  }),
  import: importEndpoints('/api/old-case/import', {
    noun: 'old cases',
    access: 'old_case_management:create',
    params: inContract,
  }),
  delete: bulkEndpoint('DELETE /api/old-case', {
    summary: 'Delete old cases that were imported by mistake',
    access: 'old_case_management:delete',
    params: byContract,
  }),
};

import * as z from 'zod';
import { byContract, contractColumns, inContract } from '../contracts/places';
import {
  column,
  endpoint,
  field,
  importEndpoints,
  limits,
  lookupEndpoint,
  option,
  resourceEndpoints,
  type Statuses,
} from '../core';
import { generated } from './schedules';

export const projectStatuses = {
  Planning: 'neutral',
  'Under Way': 'active',
  Overdue: 'danger',
  Finished: 'success',
} as const satisfies Statuses;

const row = z.object({
  ...contractColumns,
  code: column.text('Code'),
  name: column.text('Project'),
  /** It follows from its jobs and its dates. */
  status: column.status('Status', projectStatuses),
  supplier_contract_id: column.id(),
  supplier_name: column.text('Supplier'),
  maintenance_id: column.id(),
  maint_description: column.text('Programme'),
  start_date: column.date('From'),
  end_date: column.date('To'),
  job_count: column.number('Jobs'),
  done_count: column.number('Done'),
  progress: column.percent('Progress').nullable(),
  description: column.text('Description').nullable(),
});

export type Project = z.output<typeof row>;

/** A project has a supplier carry out one programme once on each of many assets or places, such as a repainting. */
export const projectsApi = {
  ...resourceEndpoints('/api/s-contracts-project', {
    noun: ['project', 'projects'],
    modules: ['project_listing'],
    row,
    params: byContract,
    defaultSort: { column: 'start_date', direction: 'desc' },
    fixed: { ...inContract.shape, supplier_contract_id: field.id, maintenance_id: field.id },
    details: {
      code: field.text(40),
      name: field.text(),
      start_date: field.date,
      end_date: field.date,
      description: field.optionalText(2000),
    },
  }),
  generate: endpoint('POST /api/s-contracts-project/generate-jobs-project', {
    summary:
      'Make a job for each asset or place that has none in the project, shared out over its remaining working days',
    access: 'project_listing:update',
    input: z.object({
      id: field.id,
      /** Left out, all that the programme is for, or all those at or beneath `within`. */
      subject_ids: field.list(field.id, limits.bulkRows).default([]),
      within: field.optional(field.id),
    }),
    output: generated,
  }),
  import: importEndpoints('/api/s-contracts-project/import', {
    noun: "a project's jobs",
    access: 'project_listing:update',
    params: inContract.extend({ project_id: field.id }),
  }),
  supplierContracts: lookupEndpoint('GET /api/s-contracts-project/suppliers/search', {
    summary: 'Find an Active supplier contract',
    row: option,
    params: inContract,
  }),
};

import * as z from 'zod';
import { inContract } from '../contracts/places';
import {
  bulkResult,
  endpoint,
  exportEndpoint,
  field,
  importEndpoints,
  listEndpoint,
  pageOf,
  selectionShape,
} from '../core';
import { assetScheduleRow, subjectParams, subjectSelection, whyHasJob } from '../jobs/subjects';

export type Lift = z.output<typeof assetScheduleRow>;

const READ = 'lift_inspection_scheduling:read';

const list = listEndpoint('GET /api/equipment/asset-management', {
  noun: ['lift', 'lifts'],
  access: READ,
  row: assetScheduleRow,
  params: subjectParams,
  defaultSort: { column: 'equipment_tag', direction: 'asc' },
  whyNotSelectable: whyHasJob,
});

/** A report's lifts: those that the list's filter matches, or all. */
const reported = subjectParams.extend(selectionShape);

/** A lift is an asset in use on a lift maintenance contract. */
export const liftsApi = {
  list,
  export: { ...exportEndpoint(list), path: '/api/equipment/asset-management-export' },
  scheduleInspections: endpoint('POST /api/equipment/generate-jobs-asset-management', {
    summary:
      "Plan one job of a programme for each selected lift: on a date, or else one interval after the lift's last",
    access: 'lift_inspection_scheduling:create',
    input: subjectSelection.extend({ planned_date: field.optional(field.date) }),
    output: bulkResult,
  }),
  importHistory: importEndpoints('/api/equipment/asset-management/import-back-date-job', {
    noun: 'jobs that were done before',
    access: 'lift_inspection_scheduling:create',
    params: inContract,
  }),
  manufacturers: endpoint('GET /api/equipment/lift-manufacturer', {
    summary: 'Count the lifts of each manufacturer',
    access: READ,
    input: subjectParams,
    output: pageOf(z.object({ name: z.string().nullable(), total: z.number() })),
  }),
  ageReport: endpoint('POST /api/equipment/report-lift-per-age', {
    summary: 'Print how many lifts each manufacturer has in each age band',
    access: READ,
    input: reported,
    output: 'file',
  }),
  bcaReport: endpoint('POST /api/joblist/report-bca', {
    summary:
      "Print each lift's maintenance record for a period, with its defects, replaced parts and missed months",
    access: READ,
    input: reported.extend({ start_date: field.date, end_date: field.date }),
    output: 'file',
  }),
};

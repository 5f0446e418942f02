import * as z from 'zod';
import { byContract } from '../contracts/places';
import { chartBar, endpoint, exportEndpoint, field, figure, listEndpoint } from '../core';
import { findingRow, inspectionRow } from './inspections';

const PATH = '/api/eme-safety-app/dashboard/six-monthly-safety-hazard-inspection';
const READ = 'safety_inspection:read';

/** January to June, or July to December. */
export const halfYear = byContract.extend({
  year: field.wholeNumber(1900, 2199),
  half: field.wholeNumber(1, 2),
});
export type HalfYear = z.output<typeof halfYear>;

const inspections = listEndpoint(`GET ${PATH}-job-list`, {
  noun: ['safety inspection', 'safety inspections'],
  access: READ,
  row: inspectionRow,
  params: halfYear,
  defaultSort: { column: 'inspection_date', direction: 'desc' },
});

const findings = listEndpoint(`GET ${PATH}-issue-list`, {
  noun: ['finding', 'findings'],
  access: READ,
  row: findingRow,
  params: halfYear,
  defaultSort: { column: 'inspection_date', direction: 'desc' },
});

const bars = z.array(chartBar);

/** Drafts are left out of all three. */
export const safetyDashboardApi = {
  get: endpoint(`GET ${PATH}`, {
    summary: "Sum up a half-year's inspections and their findings",
    access: READ,
    input: halfYear,
    output: z.object({
      /** These two open the job list. */
      inspections: z.array(figure),
      inspections_by_month: bars,
      /** These three open the issue list. */
      findings: z.array(figure),
      findings_by_month: bars,
      findings_by_supplier: bars,
    }),
  }),
  inspections,
  exportInspections: exportEndpoint(inspections),
  findings,
  exportFindings: exportEndpoint(findings),
};

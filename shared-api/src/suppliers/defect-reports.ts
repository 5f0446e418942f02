import * as z from 'zod';
import { byContract } from '../contracts/places';
import { column, endpoint, field, resourceEndpoints, type Statuses, timelineEntry } from '../core';
import { fileLink, uploads } from '../platform/attachments';
import { liftColumns, supplierInput } from './lookups';

const PATH = '/api/lmu-adhoc/defect-report';

export const defectStatuses = {
  Open: 'warning',
  Requested: 'info',
  Fixed: 'success',
  Closed: 'neutral',
} as const satisfies Statuses;

export type DefectStatus = keyof typeof defectStatuses;

export const defectSeverities = {
  Minor: 'neutral',
  Major: 'warning',
  'Lift stopped': 'danger',
} as const satisfies Statuses;
export type DefectSeverity = keyof typeof defectSeverities;

const row = z.object({
  ...liftColumns,
  defect_number: column.text('Defect no.'),
  status: column.status('Status', defectStatuses),
  severity: column.status('Severity', defectSeverities),
  finding: column.text('Finding'),
  found_date: column.date('Found'),
  reported_by_name: column.text('Reported by'),
  /** Its request that is not cancelled. */
  request_id: column.id().nullable(),
  approval_request_number: column.text('Request no.').nullable(),
});

const detail = row.extend({ photos: z.array(fileLink), timeline: z.array(timelineEntry) });

export type DefectReportRow = z.output<typeof row>;
export type DefectReport = z.output<typeof detail>;

export const defectReportsApi = {
  ...resourceEndpoints(PATH, {
    noun: ['defect report', 'defect reports'],
    modules: ['lmu_defect_report'],
    row,
    detail,
    params: byContract,
    defaultSort: { column: 'id', direction: 'desc' },
    fixed: { equipment_id: field.id, ...supplierInput },
    details: {
      finding: field.text(2000),
      severity: field.oneOf(Object.keys(defectSeverities) as DefectSeverity[]).default('Minor'),
      /** Today, unless given. */
      found_date: field.optional(field.date),
      /** They are added to those that it has. */
      new_photos: uploads.default([]),
    },
  }),
  setStatus: endpoint(`POST ${PATH}/{id}/status`, {
    summary: 'Close an Open defect report that needs no request, or reopen a Closed one',
    access: 'lmu_defect_report:update',
    input: z.object({ id: field.id, status: field.oneOf(['Open', 'Closed']), remark: field.text(2000) }),
    output: detail,
  }),
};

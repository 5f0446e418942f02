import * as z from 'zod';
import { column, endpoint, exportEndpoint, field, importProblem, listEndpoint, type Statuses } from '../core';

export const importStatuses = {
  Imported: 'success',
  'Partly Imported': 'warning',
  Refused: 'danger',
} as const satisfies Statuses;

export type ImportStatus = keyof typeof importStatuses;

const importLogRow = z.object({
  id: column.id(),
  contract_id: column.id().nullable(),
  created_at: column.instant('When'),
  kind: column.text('Import of'),
  file_name: column.text('File'),
  contract_name: column.text('Contract').nullable(),
  status: column.status('Status', importStatuses),
  total: column.number('Rows'),
  created: column.number('Added'),
  updated: column.number('Updated'),
  unchanged: column.number('Unchanged'),
  rejected: column.number('Bad rows'),
  user_name: column.text('By'),
  message: column.text('Message').nullable(),
  time_zone: column.text().nullable(),
});

export type ImportLog = z.output<typeof importLogRow>;

const list = listEndpoint('GET /api/import-logs', {
  noun: ['import log', 'import logs'],
  access: 'import_logs:read',
  row: importLogRow,
  defaultSort: { column: 'created_at', direction: 'desc' },
});

const problems = listEndpoint('GET /api/import-logs/{import_log_id}/problems', {
  noun: ['problem', 'problems'],
  access: 'import_logs:read',
  row: importProblem.extend({
    id: column.id(),
    line: column.number('Line'),
    column: column.text('Column').nullable(),
    message: column.text('Problem'),
  }),
  params: z.object({ import_log_id: field.id }),
  defaultSort: { column: 'line', direction: 'asc' },
});

export const importLogsApi = {
  list,
  export: exportEndpoint(list),
  get: endpoint('GET /api/import-logs/{id}', {
    summary: 'Read an import log',
    access: 'import_logs:read',
    input: field.byId,
    output: importLogRow,
  }),
  problems,
  exportProblems: exportEndpoint(problems),
};

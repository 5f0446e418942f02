import * as z from 'zod';
import { byContract, contractColumns, inContract, recordColumns } from '../contracts/places';
import {
  bulkEndpoint,
  column,
  endpoint,
  field,
  listEndpoint,
  resourceEndpoints,
  selectionShape,
  type Statuses,
} from '../core';

export const exportStatuses = { Exported: 'warning', Posted: 'success' } as const satisfies Statuses;

const file = z.object({
  ...contractColumns,
  export_id: column.id(),
  /** What the two files of a pair share. */
  prefix: column.text(),
  file_name: column.text('File'),
  kind: column.choice('Holds', ['Headers', 'Lines']),
  status: column.status('Status', exportStatuses),
  row_count: column.number('Rows'),
  total: column.money('Debits'),
  /** Null: by the schedule. */
  created_by_name: column.text('Made by').nullable(),
  created_at: column.instant('Made'),
  posted_at: column.instant('Posted').nullable(),
  time_zone: column.text(),
});

export type NavisionFile = z.output<typeof file>;

/** Whatever is done to one file is done to its pair. */
export const navisionApi = {
  list: listEndpoint('GET /api/navision', {
    noun: ['export file', 'export files'],
    access: 'navision_file_listing:read',
    row: file,
    defaultSort: { column: 'id', direction: 'desc' },
    defaultLimit: 25,
    whyNotSelectable: ({ status }) => (status === 'Posted' ? 'It is Posted' : undefined),
  }),
  create: endpoint('POST /api/navision/export', {
    summary:
      "Export a contract's Pending journals that are in no export: all up to a date, or those of the selected ledger entries",
    access: 'navision_file_listing:create',
    input: z.object({
      ...selectionShape,
      contract_id: field.id.optional(),
      through: field.optional(field.date),
    }),
    output: z.object({
      exports: z.array(z.object({ prefix: z.string(), journal_count: z.number(), file_id: z.number() })),
    }),
  }),
  download: endpoint('GET /api/navision/{id}/download', {
    summary: 'Download one export file, or with `pair`, both in a zip',
    access: 'navision_file_listing:read',
    input: z.object({ id: field.id, pair: z.boolean().optional() }),
    output: 'file',
  }),
  update: endpoint('PUT /api/navision/{id}', {
    summary: 'Mark an export as accepted by the accounting system, which fixes its journals for good',
    access: 'navision_file_listing:update',
    input: z.object({ id: field.id, status: field.oneOf(['Posted']) }),
    output: file,
  }),
  markPosted: bulkEndpoint('POST /api/navision/posted', {
    summary: 'Mark the selected exports as Posted',
    access: 'navision_file_listing:update',
  }),
  delete: bulkEndpoint('DELETE /api/navision', {
    summary: 'Delete exports that are not Posted, which frees their journals',
    access: 'navision_file_listing:delete',
  }),
};

/** The longest description and external document number that each takes. */
export const navisionVersions = {
  'NAV 2018': { description: 50, externalNumber: 20 },
  'Business Central': { description: 100, externalNumber: 35 },
} as const;

export type NavisionVersion = keyof typeof navisionVersions;
export const navisionVersionNames = Object.keys(navisionVersions) as NavisionVersion[];
export const delimiters = ['Comma', 'Semicolon', 'Tab'] as const;
export const exportDateFormats = ['DD/MM/YYYY', 'MM/DD/YYYY', 'YYYY-MM-DD'] as const;

const code = (max: number): z.ZodString =>
  field.text(max).regex(/^[A-Za-z0-9][\w-]*$/, 'Use letters, digits, - and _');

const setting = z.object({
  ...contractColumns,
  file_name_id: column.id(),
  file_name: column.text('File name'),
  target: column.choice('For', navisionVersionNames),
  journal_template: column.text('Template'),
  journal_batch: column.text('Batch'),
  dimension_code: column.text('Dimension 1').nullable(),
  delimiter: column.choice('Separator', delimiters),
  date_format: column.choice('Dates', exportDateFormats),
  has_header_row: column.boolean('Column names'),
});

export type NavisionSetting = z.output<typeof setting>;

/** How a contract's files are written. A contract has one, and needs it to export. */
export const navisionSettingsApi = resourceEndpoints('/api/navision-setting', {
  noun: ['export configuration', 'export configurations'],
  modules: ['navision_file_config'],
  row: setting,
  params: byContract,
  defaultSort: { column: 'contract_name', direction: 'asc' },
  fixed: inContract.shape,
  details: {
    file_name_id: field.id,
    target: field.oneOf(navisionVersionNames).default('NAV 2018'),
    journal_template: code(10).default('GENERAL'),
    journal_batch: code(10).default('PRECINCT'),
    /** The contract's value of the first dimension. The second is each line's FM code. */
    dimension_code: field.optional(code(20)),
    delimiter: field.oneOf(delimiters).default('Comma'),
    date_format: field.oneOf(exportDateFormats).default('DD/MM/YYYY'),
    has_header_row: field.flag(true),
  },
});

const fileName = z.object({ ...recordColumns, name: column.text('File name') });
export type NavisionFileName = z.output<typeof fileName>;

/** How the names of export files start. */
export const navisionFileNamesApi = resourceEndpoints('/api/navision-file-names', {
  noun: ['export file name', 'export file names'],
  modules: [],
  masterModule: 'navision_file_config',
  row: fileName,
  defaultSort: { column: 'name', direction: 'asc' },
  defaultLimit: -1,
  fixed: {},
  details: { name: code(30) },
});

export const exportFrequencies = ['Off', 'Daily', 'Weekly', 'Monthly'] as const;
export type ExportFrequency = (typeof exportFrequencies)[number];

/** Its id is that of the contract's export configuration. */
const schedule = z.object({
  ...contractColumns,
  frequency: column.choice('Runs', exportFrequencies),
  /** Monday is 1. In a month, the 1st to the 28th. */
  run_day: column.number('Day'),
  run_hour: column.number('Hour'),
  next_run_at: column.instant('Next run').nullable(),
  last_run_at: column.instant('Last run').nullable(),
  last_result: column.text('Result').nullable(),
  time_zone: column.text(),
});

export type ExportSchedule = z.output<typeof schedule>;

export const exportSchedulesApi = {
  list: listEndpoint('GET /api/navision/cron-job', {
    noun: ['export schedule', 'export schedules'],
    access: 'navision_cronjob_setting:read',
    row: schedule,
    defaultSort: { column: 'contract_name', direction: 'asc' },
  }),
  save: endpoint('POST /api/navision/cron-job', {
    summary: "Set when a contract's Pending journals are exported, in its own time zone",
    access: 'navision_cronjob_setting:update',
    input: inContract.extend({
      frequency: field.oneOf(exportFrequencies),
      run_day: field.wholeNumber(1, 28).default(1),
      run_hour: field.wholeNumber(0, 23).default(22),
    }),
    output: schedule,
  }),
};

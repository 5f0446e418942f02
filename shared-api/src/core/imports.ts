import * as z from 'zod';
import { type AccessRule, type Endpoint, endpoint } from './endpoint';
import * as field from './fields';
import { limits } from './limits';

export const importMessages = {
  noFile: 'Please choose file to import',
  notCsv: 'File format is incorrect. Please select a .csv file!',
} as const;

/** The options that settle how a file's dates and numbers are read. */
export const readingOptions = ['date_order', 'decimal_mark'] as const;
export type ReadingOption = (typeof readingOptions)[number];

export const importProblem = z.object({
  line: z.number(),
  column: z.string().nullable(),
  message: z.string(),
});

const importResult = z.object({
  /** The file's columns, and for each field the index of the column that fills it. */
  headers: z.array(z.string()),
  fields: z.array(
    z.object({ key: z.string(), label: z.string(), required: z.boolean(), column: z.number().nullable() }),
  ),
  /** The first rows as they were understood, by field. */
  preview: z.array(z.object({ line: z.number(), values: z.record(z.string(), z.string()) })),
  notices: z.array(z.string()),
  /** The first problems. `rejected` counts all the rows that have one. */
  problems: z.array(importProblem),
  total: z.number(),
  created: z.number(),
  updated: z.number(),
  unchanged: z.number(),
  rejected: z.number(),
  import_log_id: z.number().nullable(),
});

const importOptions = z.object({
  file_import: field.file(importMessages.noFile),
  /** Reports what the import would do, and saves nothing. */
  dry_run: z.boolean().optional(),
  skip_bad_rows: z.boolean().optional(),
  /** Corrections to the automatic matching: a column index for a field, or null to leave the field out. */
  mapping: z.record(z.string().max(100), field.wholeNumber(0, limits.importColumns).nullable()).optional(),
  date_order: field.oneOf(['day-first', 'month-first']).optional(),
  decimal_mark: field.oneOf(['point', 'comma']).optional(),
});

export type ImportOptions = z.output<typeof importOptions>;
export type ImportResult = z.output<typeof importResult>;
export type ImportProblem = z.output<typeof importProblem>;

export interface ImportEndpoints<Params = object> {
  run: Endpoint<z.ZodType<ImportOptions & Params, ImportOptions & Params>, typeof importResult>;
  template: Endpoint<z.ZodType<Params, Params>, 'file'>;
}

export function importEndpoints<Params>(
  path: `/${string}`,
  {
    noun,
    params,
    ...rule
  }: AccessRule & { noun: string; params: z.ZodType<Params, Params> & { shape: z.ZodRawShape } },
): ImportEndpoints<Params> {
  const input = importOptions.extend(params.shape) as unknown as ImportEndpoints<Params>['run']['input'];
  return {
    run: endpoint(`POST ${path}`, {
      summary: `Import ${noun} from CSV`,
      ...rule,
      input,
      output: importResult,
    }),
    template: endpoint(`GET ${path}/template`, {
      summary: `Download the import template for ${noun}`,
      ...rule,
      input: params,
      output: 'file',
    }),
  };
}

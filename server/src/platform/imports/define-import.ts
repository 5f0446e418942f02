import {
  type ImportEndpoints,
  importMessages,
  type ImportOptions,
  type ImportResult,
} from '@precinct/shared-api';
import { extensionOf } from '@precinct/shared-api/platform';
import { sql } from 'kysely';
import type * as z from 'zod';
import { requireContract } from '../access/places';
import type { Context } from '../context';
import { refuse } from '../errors';
import { type Download, type Route, route } from '../http/route';
import { CSV_TYPE, csvText } from '../lists/write-csv';
import type { ImportField } from './import-field';
import type { ImportFields } from './match-columns';
import { headerOf, type ImportRow, type ReadFile, readRows } from './read-rows';
import { runImport } from './run-import';

export type { ImportRow };

export interface ImportCounts {
  created: number;
  updated: number;
  unchanged: number;
}

export interface ImportRun<Values, Params> {
  params: Params;
  rows: ImportRow<Values>[];
  /** Rows that could not be read are missing, and will stop the import. A check of the whole file would hide them. */
  lacksRows?: boolean;
  /** Marks a row as bad. The importer then leaves it out. */
  reject: (row: ImportRow<Values>, field: (keyof Values & string) | null, message: string) => void;
  /** Tells the user about something that the import does beyond their rows. */
  notice: (text: string) => void;
}

export interface Importer<Params> {
  run: (ctx: Context, input: ImportOptions & Params) => Promise<ImportResult>;
  routes: Route[];
}

interface ImportDefinition<Values, Params> {
  /** As the import log names it. */
  kind: string;
  fields: Record<keyof Values & string, ImportField>;
  /** The fields that users have defined. */
  customFields?: (ctx: Context, params: Params) => Promise<ImportFields>;
  /** The form's own rules for each field. */
  rules?: { [Key in keyof Values]?: z.ZodType<Values[Key] | null> };
  /** Saves the rows, matching those that exist already. A preview runs this too, and is rolled back. */
  save: (ctx: Context, run: ImportRun<Values, Params>) => Promise<ImportCounts>;
}

const contractOf = (params: object): number | undefined => (params as { contract_id?: number }).contract_id;

/** A file with the fields' headers alone. */
export function importTemplate(kind: string, fields: ImportFields): Download {
  const labels = Object.values(fields).map(({ label }) => label.replace(/^[=+\-@]/, "'$&"));
  const name = `${kind.toLowerCase().replaceAll(' ', '-')}-template.csv`;
  return { name, contentType: CSV_TYPE, body: Buffer.from(csvText([labels], { bom: true })) };
}

/** A list's CSV import: reading, matching, preview, all-or-nothing saving, the log and the template. */
export function defineImport<Values, Params extends object>(
  endpoints: ImportEndpoints<Params>,
  { kind, fields: fixedFields, customFields, rules = {}, save }: ImportDefinition<Values, Params>,
): Importer<Params> {
  async function fieldsFor(ctx: Context, params: Params): Promise<ImportFields> {
    const contractId = contractOf(params);
    if (contractId !== undefined) await requireContract(ctx, contractId);
    return { ...fixedFields, ...(await customFields?.(ctx, params)) };
  }

  async function saveFile(
    ctx: Context,
    { rows, badRows: _badRows, doubts: _doubts, problems, ...file }: ReadFile<Values>,
    params: ImportOptions & Params,
  ): Promise<Omit<ImportResult, 'import_log_id'>> {
    if (file.total === 0) refuse('The file has a header, but no rows beneath it');
    const reject: ImportRun<Values, Params>['reject'] = ({ line }, key, message) =>
      void problems.push({ line, column: headerOf(file, key), message });
    const notices: string[] = [];
    const unreadable = problems.length;
    const lacksRows = unreadable > 0 && !params.skip_bad_rows;
    const saveRows = (some: ImportRow<Values>[]): Promise<ImportCounts> =>
      save(ctx, { params, rows: some, lacksRows, reject, notice: (text) => notices.push(text) });
    await sql`savepoint rows`.execute(ctx.db);
    let counts = await saveRows(rows);
    if (problems.length > unreadable && params.skip_bad_rows) {
      // Again without them, so that a skipped row leaves nothing behind, such as a group added for it.
      const bad = new Set(problems.map(({ line }) => line));
      await sql`rollback to savepoint rows`.execute(ctx.db);
      notices.length = 0;
      counts = await saveRows(rows.filter(({ line }) => !bad.has(line)));
    }
    file.notices.push(...notices);
    problems.sort((a, b) => a.line - b.line);
    return { ...file, ...counts, problems, rejected: new Set(problems.map(({ line }) => line)).size };
  }

  async function run(ctx: Context, input: ImportOptions & Params): Promise<ImportResult> {
    const fields = await fieldsFor(ctx, input);
    if (extensionOf(input.file_import.name) !== 'csv') refuse(importMessages.notCsv);
    return runImport(
      ctx,
      { ...input, kind, contract_id: contractOf(input) },
      () => readRows<Values>(ctx, { fields, rules: rules as Record<string, z.ZodType> }, input),
      (trx, file) => saveFile(trx, file, input),
    );
  }

  const routes = [
    route(endpoints.run, run, { ownTransactions: true, writesInBulk: true }),
    route(endpoints.template, async (ctx, params) => importTemplate(kind, await fieldsFor(ctx, params))),
  ];
  return { run, routes };
}

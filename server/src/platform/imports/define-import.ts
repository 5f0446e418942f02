import {
  formatCount,
  type ImportEndpoints,
  importMessages,
  type ImportOptions,
  type ImportProblem,
  type ImportResult,
} from '@precinct/shared-api';
import { extensionOf } from '@precinct/shared-api/platform';
import { sql } from 'kysely';
import type * as z from 'zod';
import { requireContract } from '../access/places';
import { type Context, inTransaction } from '../context';
import { ApiError, refuse } from '../errors';
import { type Route, route } from '../http/route';
import { CSV_TYPE, csvText } from '../lists/write-csv';
import type { ImportField } from './import-field';
import { type ImportLogEntry, writeImportLog } from './import-log';
import { type ImportRow, readRows } from './read-rows';

export type { ImportRow };

const PROBLEMS_ANSWERED = 200;
const NOTHING_SAVED = { created: 0, updated: 0, unchanged: 0 };

export type ImportCounts = typeof NOTHING_SAVED;

export interface ImportRun<Values, Params> {
  params: Params;
  rows: ImportRow<Values>[];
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
  /** The form's own rules for each field. */
  rules: { [Key in keyof Values]?: z.ZodType<Values[Key] | null> };
  /** Saves the rows, matching those that exist already. A preview runs this too, and is rolled back. */
  save: (ctx: Context, run: ImportRun<Values, Params>) => Promise<ImportCounts>;
}

function refusal(rejected: number, [first]: ImportProblem[]): string {
  const where = `Line ${first?.line}${first?.column ? `, ${first.column}` : ''}`;
  return `Nothing was imported, because of ${formatCount(rejected, ['bad row', 'bad rows'])}. ${where}: ${first?.message}`;
}

/** A list's import: reading, matching, preview, all-or-nothing saving, the log and the template. */
export function defineImport<Values, Params extends { contract_id?: number }>(
  endpoints: ImportEndpoints<Params>,
  { kind, fields, rules, save }: ImportDefinition<Values, Params>,
): Importer<Params> {
  async function runImport(ctx: Context, input: ImportOptions & Params): Promise<ImportResult> {
    if (input.contract_id !== undefined) await requireContract(ctx, input.contract_id);
    if (extensionOf(input.file_import.name) !== 'csv') refuse(importMessages.notCsv);
    const source = { kind, contract_id: input.contract_id, file_name: input.file_import.name.slice(-200) };
    let refused = { total: 0, rejected: 0, problems: [] as ImportProblem[] };

    try {
      const { rows, problems, ...file } = await readRows<Values>(
        ctx,
        { fields, rules: rules as Record<string, z.ZodType> },
        input,
      );
      if (file.total === 0) refuse('The file has a header, but no rows beneath it');
      const reject: ImportRun<Values, Params>['reject'] = ({ line }, key, message) => {
        const field = file.fields.find((one) => one.key === key);
        problems.push({
          line,
          column: field ? file.headers[field.column ?? -1] || field.label : null,
          message,
        });
      };

      return await inTransaction(ctx, async (trx) => {
        // One import of a kind at a time, so that the same file sent twice at once adds its rows once.
        await sql`select pg_advisory_xact_lock(hashtext(${kind}), ${input.contract_id ?? 0})`.execute(trx.db);
        await sql`savepoint import`.execute(trx.db);
        const progress: Context['progress'] = async (made) =>
          ctx.progress?.(input.dry_run ? { ...made, step: 'Preparing the preview' } : made);
        const counts = await save(
          { ...trx, progress },
          {
            params: input,
            rows,
            reject,
            notice: (text) => file.notices.push(text),
          },
        );
        problems.sort((a, b) => a.line - b.line);
        const totals = {
          ...counts,
          total: file.total,
          rejected: new Set(problems.map(({ line }) => line)).size,
        };
        const result = { ...file, ...totals, problems: problems.slice(0, PROBLEMS_ANSWERED) };
        if (input.dry_run) {
          await sql`rollback to savepoint import`.execute(trx.db);
          return { ...result, import_log_id: null };
        }
        if (totals.rejected > 0 && (!input.skip_bad_rows || totals.rejected === totals.total)) {
          refused = { ...totals, problems };
          refuse(refusal(totals.rejected, problems));
        }
        const status = totals.rejected > 0 ? 'Partly Imported' : 'Imported';
        return {
          ...result,
          import_log_id: await writeImportLog(trx, { ...source, ...totals, status }, problems),
        };
      });
    } catch (error) {
      if (error instanceof ApiError && !input.dry_run) {
        const { total, rejected, problems } = refused;
        const entry: ImportLogEntry = {
          ...source,
          ...NOTHING_SAVED,
          total,
          rejected,
          status: 'Refused',
          message: error.message,
        };
        await inTransaction(ctx, (trx) => writeImportLog(trx, entry, problems));
      }
      throw error;
    }
  }

  const routes = [
    route(endpoints.run, runImport, { ownTransactions: true, writesInBulk: true }),
    route(endpoints.template, async (ctx, params) => {
      if (params.contract_id !== undefined) await requireContract(ctx, params.contract_id);
      const labels = Object.values<ImportField>(fields).map(({ label }) => label);
      const name = `${kind.toLowerCase().replaceAll(' ', '-')}-template.csv`;
      return { name, contentType: CSV_TYPE, body: Buffer.from(csvText([labels], { bom: true })) };
    }),
  ];
  return { run: runImport, routes };
}

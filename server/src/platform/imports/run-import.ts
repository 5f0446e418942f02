import { formatCount, type ImportProblem } from '@precinct/shared-api';
import { sql } from 'kysely';
import { type Context, inTransaction } from '../context';
import { ApiError, refuse } from '../errors';
import type { ImportCounts } from './define-import';
import { writeImportLog } from './import-log';

const PROBLEMS_ANSWERED = 200;
const NOTHING_SAVED: ImportCounts = { created: 0, updated: 0, unchanged: 0 };

interface ImportRequest {
  /** As the import log names it. */
  kind: string;
  contract_id?: number;
  file_import: File;
  dry_run?: boolean;
  skip_bad_rows?: boolean;
}

/** What became of a file's rows. */
interface Outcome extends ImportCounts {
  total: number;
  rejected: number;
  problems: ImportProblem[];
}

function refusal({ rejected, problems: [first] }: Outcome): string {
  const where = `Line ${first?.line}${first?.column ? `, ${first.column}` : ''}`;
  return `Nothing was imported, because of ${formatCount(rejected, ['bad row', 'bad rows'])}. ${where}: ${first?.message}`;
}

/** What every import shares, whatever its format: all-or-nothing saving, a preview that is rolled back, and the log. */
export async function runImport<Read, Result extends Outcome>(
  ctx: Context,
  { kind, contract_id, file_import, dry_run, skip_bad_rows }: ImportRequest,
  read: () => Promise<Read>,
  save: (ctx: Context, file: Read) => Promise<Result>,
): Promise<Result & { import_log_id: number | null }> {
  const source = { kind, contract_id, file_name: file_import.name.slice(-200) };
  const progress: Context['progress'] = async (made) =>
    ctx.progress?.(dry_run ? { ...made, step: 'Preparing the preview' } : made);
  let outcome: Outcome | undefined;
  try {
    const file = await read();
    return await inTransaction(ctx, async (trx) => {
      // One import of a contract at a time, so that the same file sent twice at once adds its rows once.
      await sql`select pg_advisory_xact_lock(hashtext('import'), ${contract_id ?? 0})`.execute(trx.db);
      await sql`savepoint import`.execute(trx.db);
      const result = (outcome = await save({ ...trx, progress }, file));
      const { created, updated, unchanged, total, rejected, problems } = result;
      const answer = { ...result, problems: problems.slice(0, PROBLEMS_ANSWERED) };
      if (dry_run) {
        await sql`rollback to savepoint import`.execute(trx.db);
        return { ...answer, import_log_id: null };
      }
      if (rejected > 0 && (!skip_bad_rows || rejected === total)) refuse(refusal(result));
      const status = rejected > 0 ? 'Partly Imported' : 'Imported';
      const entry = { ...source, created, updated, unchanged, total, rejected, status } as const;
      return { ...answer, import_log_id: await writeImportLog(trx, entry, problems) };
    });
  } catch (error) {
    if (error instanceof ApiError && !dry_run) {
      const { total = 0, rejected = 0, problems = [] } = outcome ?? {};
      const entry = {
        ...source,
        ...NOTHING_SAVED,
        total,
        rejected,
        status: 'Refused',
        message: error.message,
      } as const;
      await inTransaction(ctx, (trx) => writeImportLog(trx, entry, problems));
    }
    throw error;
  }
}

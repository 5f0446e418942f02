import { setImmediate } from 'node:timers/promises';
import { limits } from '@precinct/shared-api';
import { type Insertable, sql, type Updateable } from 'kysely';
import type { Context } from '../context';
import type { Tables } from '../db/tables';
import { ApiError, refuse } from '../errors';
import { describeError } from '../http/describe-error';
import { changesTo } from '../records/sync-parts';
import { insertRecords, type RecordTable, type Stored, updateRecords } from '../records/write-records';
import type { ImportCounts, ImportRow, ImportRun } from './define-import';
import { fold } from './names';

const BATCH = 1_000;

type Run<Values> = Pick<ImportRun<Values, unknown>, 'rows' | 'reject'>;

/** Gives each row to `read`, and rejects those that it refuses. */
export async function mapRows<Values, Item>(
  { rows, reject }: Run<Values>,
  read: (values: Partial<Values>, row: ImportRow<Values>) => Item | Promise<Item>,
): Promise<Item[]> {
  const items: Item[] = [];
  for (const [at, row] of rows.entries()) {
    // Rows that need no query would otherwise keep every other request waiting.
    if (at % BATCH === BATCH - 1) await setImmediate();
    try {
      items.push(await read(row.values, row));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      reject(row, (Object.keys(error.fields ?? {})[0] as keyof Values & string) ?? null, error.message);
    }
  }
  return items;
}

/** What makes two rows the same record. */
type KeyOf<Values> = (values: Partial<Values>) => (string | number | undefined)[];

/**
 * Gives each row to `plan`, which may refuse it as a form would be refused. A row that repeats an earlier one is
 * only counted, and one that contradicts it is rejected.
 */
export async function planRows<Values, Plan>(
  run: Run<Values>,
  keyOf: KeyOf<Values>,
  plan: (values: Partial<Values>, row: ImportRow<Values>) => Plan | Promise<Plan>,
): Promise<{ plans: Plan[]; repeats: number }> {
  const seen = new Map<string, ImportRow<Values>>();
  const result = { plans: [] as Plan[], repeats: 0 };
  await mapRows(run, async (values, row) => {
    const key = fold(JSON.stringify(keyOf(values)));
    const earlier = seen.get(key);
    if (!earlier) result.plans.push(await plan(values, row));
    else if (JSON.stringify(earlier.values) === JSON.stringify(values)) result.repeats += 1;
    else refuse(`Line ${earlier.line} is about the same record, with other details`);
    seen.set(key, earlier ?? row);
  });
  return result;
}

export function countOutcomes(outcomes: (keyof ImportCounts)[], repeats: number): ImportCounts {
  const count = (outcome: keyof ImportCounts): number => outcomes.filter((one) => one === outcome).length;
  return { created: count('created'), updated: count('updated'), unchanged: count('unchanged') + repeats };
}

/** Saves rows one at a time through a resource's own operations. For the short files that set a contract up. */
export async function eachRow<Values>(
  ctx: Context,
  run: Run<Values>,
  keyOf: KeyOf<Values>,
  save: (values: Partial<Values>) => Promise<keyof ImportCounts>,
): Promise<ImportCounts> {
  if (run.rows.length > limits.smallImportRows)
    refuse(`This import takes at most ${limits.smallImportRows.toLocaleString('en')} rows. Split the file`);
  let done = 0;
  const { plans, repeats } = await planRows(run, keyOf, async (values) => {
    if (done++ % 50 === 0) await ctx.progress?.({ step: 'Saving rows', done, total: run.rows.length });
    await sql`savepoint one_row`.execute(ctx.db);
    try {
      return await save(values);
    } catch (error) {
      const {
        status,
        error: { message, fields },
      } = describeError(error, ctx.services.constraints);
      await sql`rollback to savepoint one_row`.execute(ctx.db);
      throw status < 500 ? new ApiError(status, message, fields) : error;
    } finally {
      await sql`release savepoint one_row`.execute(ctx.db);
    }
  });
  return countOutcomes(plans, repeats);
}

/** A row is a new record, or values for a stored one. Undefined values leave the stored ones alone. */
type Merge<Table extends RecordTable> =
  | { before?: undefined; values: Insertable<Tables[Table]> }
  | { before: Stored<Table>; values: Updateable<Tables[Table]> };

interface MergeRules<Values, Table extends RecordTable> {
  keyOf: KeyOf<Values>;
  plan: (values: Partial<Values>, row: ImportRow<Values>) => Merge<Table> | Promise<Merge<Table>>;
  /** Refuses if the actor may not change this record. It is not asked about one that stays as it is. */
  allowUpdate?: (before: Stored<Table>) => void;
}

export interface Merged<Table extends RecordTable> {
  counts: ImportCounts;
  created: Stored<Table>[];
  updated: { before: Stored<Table>; changes: Updateable<Tables[Table]> }[];
}

/** Saves rows in batches, for files of any length. Every new record must give the same columns. */
export async function mergeRows<Values, Table extends RecordTable>(
  ctx: Context,
  run: Run<Values>,
  table: Table,
  { keyOf, plan, allowUpdate }: MergeRules<Values, Table>,
): Promise<Merged<Table>> {
  const additions: Insertable<Tables[Table]>[] = [];
  const updated: Merged<Table>['updated'] = [];
  const { plans, repeats } = await planRows(run, keyOf, async (values, row) => {
    const merge = await plan(values, row);
    if (!merge.before) return void additions.push(merge.values as Insertable<Tables[Table]>);
    const changes = changesTo(merge.before, merge.values) as Updateable<Tables[Table]>;
    if (Object.keys(changes).length === 0) return;
    allowUpdate?.(merge.before);
    updated.push({ before: merge.before, changes });
  });

  const created: Stored<Table>[] = [];
  const total = additions.length + updated.length;
  for (let at = 0; at < updated.length; at += BATCH) {
    await ctx.progress?.({ step: 'Saving rows', done: at, total });
    await updateRecords(ctx, table, updated.slice(at, at + BATCH));
  }
  for (let at = 0; at < additions.length; at += BATCH) {
    await ctx.progress?.({ step: 'Saving rows', done: updated.length + at, total });
    created.push(...(await insertRecords(ctx, table, additions.slice(at, at + BATCH))));
  }
  const counts = {
    created: created.length,
    updated: updated.length,
    unchanged: plans.length + repeats - total,
  };
  return { counts, created, updated };
}

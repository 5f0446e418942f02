import { type BulkResult, limits, type Row } from '@precinct/shared-api';
import { sql } from 'kysely';
import type { Context } from '../context';
import { refuse } from '../errors';
import { tryOrUndo } from '../records/each-or-skip';
import { withIds } from '../records/update-all';
import { type RecordTable, type Stored, updateRecords } from '../records/write-records';

/** No rule of the form applies: a record must be able to go out of use whatever has become of those that it names. */
export async function disableRecords(ctx: Context, table: RecordTable, records: Row[]): Promise<BulkResult> {
  const { rows } = await sql<Stored<RecordTable>>`
    select * from ${sql.table(table)} where ${withIds(records.map(({ id }) => id))} and active order by id for no key update
  `.execute(ctx.db);
  // Only a resource whose rows have this column is given the action.
  const changes: object = { active: false };
  await updateRecords(
    ctx,
    table,
    rows.map((before) => ({ before, changes })),
  );
  return { total: records.length, skipped: [] };
}

/** `enable` saves one record under its form's rules. One that they refuse is skipped. */
export async function enableRecords(
  ctx: Context,
  records: Row[],
  enable: (record: Row) => Promise<unknown>,
): Promise<BulkResult> {
  if (records.length > limits.documentsAtOnce)
    refuse(`Enable at most ${limits.documentsAtOnce.toLocaleString('en')} rows at once`);
  const skipped: BulkResult['skipped'] = [];
  // In one order, so that two people cannot wait for each other's locks.
  for (const record of records.toSorted((a, b) => a.id - b.id)) {
    const reason = await tryOrUndo(ctx, () => enable(record));
    if (reason) skipped.push({ id: record.id, reason });
  }
  return { total: records.length - skipped.length, skipped };
}

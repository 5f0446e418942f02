import { type Insertable, type Selectable, sql, type Updateable } from 'kysely';
import type { SystemContext } from '../context';
import type { Tables, Versioned } from '../db/tables';
import { ApiError, notFound } from '../errors';
import { audit } from './audit';

export type RecordTable = {
  [Name in keyof Tables]: Tables[Name] extends Versioned ? Name : never;
}[keyof Tables];

export type Stored<Table extends RecordTable> = Selectable<Tables[Table]> & { id: number; version: number };

/** Any number of rows travel as one JSON parameter, typed by the table itself. */
const rowsOf = (table: string, rows: object[]): ReturnType<typeof sql> =>
  sql`jsonb_populate_recordset(null::${sql.table(table)}, ${JSON.stringify(rows)})`;

function columnsOf(rows: object[]): string[] {
  const given = rows.flatMap((row) => Object.entries(row).filter(([, value]) => value !== undefined));
  return [...new Set(given.map(([key]) => key))];
}

/** Inserts rows, each with its audit row. A column that one row gives and another leaves out is null there. */
export async function insertRecords<Table extends RecordTable>(
  ctx: SystemContext,
  table: Table,
  values: Insertable<Tables[Table]>[],
): Promise<Stored<Table>[]> {
  if (values.length === 0) return [];
  const columns = sql.join(columnsOf(values).map((name) => sql.id(name)));
  const { rows } = await sql<Stored<Table>>`
    insert into ${sql.table(table)} (${columns}) select ${columns} from ${rowsOf(table, values)} returning *
  `.execute(ctx.db);
  await audit(
    ctx,
    rows.map((after) => ({ action: 'create', table, id: after.id, after })),
  );
  return rows;
}

export async function insertRecord<Table extends RecordTable>(
  ctx: SystemContext,
  table: Table,
  values: Insertable<Tables[Table]>,
): Promise<Stored<Table>> {
  const [row] = await insertRecords(ctx, table, [values]);
  return row as Stored<Table>;
}

/**
 * Holds a row until the transaction ends, so that a rule checked on it stays true. With a version, a row that
 * has changed since gets 409.
 */
export async function lockRecord<Table extends RecordTable>(
  { db }: SystemContext,
  table: Table,
  { id, version }: { id: number; version?: number },
): Promise<Stored<Table>> {
  const { rows } = await sql<
    Stored<Table>
  >`select * from ${sql.table(table)} where id = ${id} for no key update`.execute(db);
  const row = rows[0] ?? notFound('record');
  if (version !== undefined && version !== row.version) {
    throw new ApiError(409, 'Someone else saved this record first. Reload it to see their changes');
  }
  return row;
}

/** Updates rows that the caller has read under a lock. */
export async function updateRecords<Table extends RecordTable>(
  ctx: SystemContext,
  table: Table,
  updates: { before: Stored<Table>; changes: Updateable<Tables[Table]> }[],
): Promise<Stored<Table>[]> {
  if (updates.length === 0) return [];
  const assignments = columnsOf(updates.map(({ changes }) => changes)).map(
    (name) => sql`${sql.id(name)} = new.${sql.id(name)}`,
  );
  const merged = updates.map(({ before, changes }) => ({
    ...before,
    ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
  }));
  const { rows } = await sql<Stored<Table>>`
    update ${sql.table(table)} as target set ${sql.join([...assignments, sql`version = target.version + 1`])}
    from ${rowsOf(table, merged)} as new where new.id = target.id returning target.*
  `.execute(ctx.db);
  const befores = new Map(updates.map(({ before }) => [before.id, before]));
  // The caller may have read its rows with other tables' columns, which would look as if they were cleared.
  const beforeOf = (after: Stored<Table>): Record<string, unknown> =>
    Object.fromEntries(Object.entries(befores.get(after.id) ?? {}).filter(([name]) => name in after));
  await audit(
    ctx,
    rows.map((after) => ({ action: 'update', table, id: after.id, before: beforeOf(after), after })),
  );
  return rows;
}

export async function updateRecord<Table extends RecordTable>(
  ctx: SystemContext,
  table: Table,
  key: { id: number; version?: number },
  changes: Updateable<Tables[Table]>,
): Promise<Stored<Table>> {
  const [row] = await updateRecords(ctx, table, [{ before: await lockRecord(ctx, table, key), changes }]);
  return row as Stored<Table>;
}

/** Updates the record if there is one, and otherwise inserts it. */
export function saveRecord<Table extends RecordTable>(
  ctx: SystemContext,
  table: Table,
  values: Insertable<Tables[Table]>,
  before: { id: number } | undefined,
): Promise<Stored<Table>> {
  return before
    ? updateRecord(ctx, table, { id: before.id }, values as Updateable<Tables[Table]>)
    : insertRecord(ctx, table, values);
}

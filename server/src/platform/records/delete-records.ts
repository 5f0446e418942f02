import type { BulkResult } from '@precinct/shared-api';
import { sql } from 'kysely';
import type { SystemContext } from '../context';
import type { Db } from '../db/tables';
import { refuse } from '../errors';
import { audit } from './audit';
import type { RecordTable } from './write-records';

interface Reference {
  table: string;
  column: string;
  /** The referring table's comment, which is what users call its rows. */
  label: string;
  /** Its rows are parts of those that they refer to, and go with them. */
  isPart: boolean;
}

/** The foreign keys that would stop a delete, from the catalogue, so that a new table needs no list kept by hand. */
async function referencesTo(db: Db, table: string): Promise<Reference[]> {
  const { rows } = await sql<Reference>`
    select conrelid::regclass::text as table, own.attname as column,
      coalesce(obj_description(conrelid, 'pg_class'), replace(conrelid::regclass::text, '_', ' ')) as label,
      confdeltype = 'c' as "isPart"
    from pg_constraint
    cross join unnest(conkey, confkey) as pair(own_number, target_number)
    join pg_attribute own on own.attrelid = conrelid and own.attnum = pair.own_number
    join pg_attribute target on target.attrelid = confrelid and target.attnum = pair.target_number
    where contype = 'f' and confrelid = ${table}::text::regclass and confdeltype in ('a', 'r', 'c')
      and target.attname = 'id'
      and (confdeltype <> 'c' or exists (select from pg_constraint other where other.confrelid = pg_constraint.conrelid))
    order by conrelid = confrelid, confdeltype = 'c', 1
  `.execute(db);
  return rows;
}

/** The rows that have a part which something else refers to. */
async function blockedByParts(
  db: Db,
  { table, column }: Reference,
  ids: number[],
): Promise<[number, string][]> {
  const { rows } = await sql<{ id: number; owner: number }>`
    select id, ${sql.id(column)} as owner from ${sql.table(table)} where ${sql.id(column)} in (select unnest(${ids}::int[]))
  `.execute(db);
  if (rows.length === 0) return [];
  const blocked = await blockedRows(
    db,
    table,
    rows.map(({ id }) => id),
  );
  return rows.flatMap(({ id, owner }) => (blocked.has(id) ? [[owner, blocked.get(id) ?? '']] : []));
}

async function blockedRows(db: Db, table: string, ids: number[]): Promise<Map<number, string>> {
  const blocked = new Map<number, string>();
  for (const reference of await referencesTo(db, table)) {
    const { table: from, column, label } = reference;
    if (reference.isPart) {
      const free = ids.filter((id) => !blocked.has(id));
      for (const [id, reason] of await blockedByParts(db, reference, free)) blocked.set(id, reason);
      continue;
    }
    // In a tree, a row that must stay keeps its parent, and so on upwards.
    for (let found = true; found;) {
      const free = ids.filter((id) => !blocked.has(id));
      const staying =
        from === table
          ? sql`and not exists (select from unnest(${free}::int[]) going where going = id)`
          : sql``;
      const { rows } = await sql<{ id: number }>`
        select distinct ${sql.id(column)} as id from ${sql.table(from)}
        where ${sql.id(column)} in (select unnest(${free}::int[])) ${staying}
      `.execute(db);
      for (const { id } of rows)
        blocked.set(id, from === table ? `It has ${label} beneath it` : `It is used by ${label}`);
      found = from === table && rows.length > 0;
    }
  }
  return blocked;
}

/** Deletes the rows that nothing refers to, with their attachments, remarks and timelines, and says what holds the others. */
export async function deleteRecords(
  ctx: SystemContext,
  table: RecordTable,
  records: { id: number }[],
): Promise<BulkResult> {
  if (records.length === 0) return { total: 0, skipped: [] };
  const ids = records.map(({ id }) => id);
  const blocked = await blockedRows(ctx.db, table, ids);
  const free = sql`(select unnest(${ids.filter((id) => !blocked.has(id))}::int[]))`;
  const { rows } = await sql<{
    id: number;
  }>`delete from ${sql.table(table)} where id in ${free} returning *`.execute(ctx.db);
  await sql`delete from attachments where attachable_type = ${table} and attachable_id in ${free}`.execute(
    ctx.db,
  );
  await sql`
    with gone as (delete from remarks where work_item_type = ${table} and work_item_id in ${free} returning id)
    delete from attachments where attachable_type = 'remarks' and attachable_id in (select id from gone)
  `.execute(ctx.db);
  await sql`delete from activity_logs where work_item_type = ${table} and work_item_id in ${free}`.execute(
    ctx.db,
  );
  await audit(
    ctx,
    rows.map((before) => ({ action: 'delete', table, id: before.id, before })),
  );
  return { total: rows.length, skipped: [...blocked].map(([id, reason]) => ({ id, reason })) };
}

/** For where leaving a row would leave the action half done. */
export async function deleteOrRefuse(
  ctx: SystemContext,
  table: RecordTable,
  records: { id: number }[],
  what: string,
): Promise<void> {
  const [stays] = (await deleteRecords(ctx, table, records)).skipped;
  if (stays) refuse(`${what} cannot be deleted. ${stays.reason}`);
}

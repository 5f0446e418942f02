import { sql } from 'kysely';
import type { Db } from '../platform/db/tables';

/** A refused request may leave its trace in these. */
const TRACES = ['sessions', 'throttles', 'import_logs', 'import_problems', 'inbound_logs'];

async function tablesOf(db: Db) {
  const { rows } = await sql<{
    name: string;
  }>`select tablename as name from pg_tables where schemaname = 'public'`.execute(db);
  return rows.map(({ name }) => name);
}

/** A value that changes with any committed insert, update or delete. */
export async function fingerprintOf(db: Db) {
  const tables = (await tablesOf(db)).filter((name) => !TRACES.includes(name));
  const each = tables.map(
    (name) => `select '${name}' as name, count(*), max(xmin::text::int8) from "${name}"`,
  );
  return (await sql.raw(`${each.join(' union all ')} order by name`).execute(db)).rows;
}

/** The tables in which anyone who reads the database would find this text. */
export async function tablesHolding(db: Db, text: string) {
  const holding: string[] = [];
  for (const name of await tablesOf(db)) {
    const { rows } =
      await sql`select 1 from ${sql.table(name)} t where strpos(t::text, ${text}) > 0 limit 1`.execute(db);
    if (rows.length > 0) holding.push(name);
  }
  return holding;
}

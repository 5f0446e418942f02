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

/** Answers a function that names the tables with a committed change since it was last called. It is far quicker than a fingerprint. */
export async function watchChanges(db: Db) {
  const triggers = (await tablesOf(db))
    .filter((name) => !TRACES.includes(name))
    .map(
      (name) =>
        `create trigger watch after insert or update or delete on "${name}" for each row execute function watched.note();`,
    );
  const statements = [
    'create schema watched',
    'create table watched.changes (name text)',
    'create function watched.note() returns trigger language plpgsql as $$ begin insert into watched.changes values (tg_table_name); return null; end $$',
    `do $$ begin ${triggers.join(' ')} end $$`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
  return async () => {
    const { rows } = await sql<{
      name: string;
    }>`with seen as (delete from watched.changes returning name) select distinct name from seen`.execute(db);
    return rows.map(({ name }) => name);
  };
}

import { Migrator, sql } from 'kysely';
import { StartupError } from '../config';
import type { Db } from './tables';

/** SQL scripts by name. They run once each, in name order, and only forwards. */
export type Migrations = Readonly<Record<string, string>>;

export async function executedMigrations(db: Db): Promise<string[]> {
  const { rows: tables } = await sql<{
    found: boolean;
  }>`select to_regclass('kysely_migration') is not null as found`.execute(db);
  if (!tables[0]?.found) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration order by name`.execute(db);
  return rows.map(({ name }) => name);
}

async function refuseNewer(db: Db, migrations: Migrations): Promise<void> {
  if ((await executedMigrations(db)).some((name) => !(name in migrations)))
    throw new StartupError('This store was written by a newer Precinct. It has not been changed');
}

/** For a store that is opened without being migrated. */
export async function requireKnown(db: Db, migrations: Migrations): Promise<void> {
  if ((await executedMigrations(db)).length === 0) throw new StartupError('This store is empty');
  await refuseNewer(db, migrations);
}

export async function migrate(db: Db, migrations: Migrations): Promise<void> {
  await refuseNewer(db, migrations);
  const steps = Object.entries(migrations).map(
    ([name, script]) => [name, { up: async (trx: Db) => void (await sql.raw(script).execute(trx)) }] as const,
  );
  const provider = { getMigrations: () => Promise.resolve(Object.fromEntries(steps)) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!error) return;
  const reason = error instanceof Error ? error.message : 'unknown error';
  throw new Error(`The store could not be migrated: ${reason}`, { cause: error });
}

import { Migrator, sql } from 'kysely';
import { StartupError } from '../config';
import type { Db } from './tables';

/** SQL scripts by name. They run once each, in name order, and only forwards. */
export type Migrations = Readonly<Record<string, string>>;

export async function migrate(db: Db, migrations: Migrations): Promise<void> {
  const steps = Object.entries(migrations).map(
    ([name, script]) => [name, { up: async (trx: Db) => void (await sql.raw(script).execute(trx)) }] as const,
  );
  const provider = { getMigrations: () => Promise.resolve(Object.fromEntries(steps)) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!error) return;
  const reason = error instanceof Error ? error.message : 'unknown error';
  if (reason.includes('previously executed migration')) {
    throw new StartupError('This store was written by a newer Precinct. It has not been changed');
  }
  throw new Error(`The store could not be migrated: ${reason}`, { cause: error });
}

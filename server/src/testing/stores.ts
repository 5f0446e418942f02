import { randomBytes } from 'node:crypto';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { type Config, readConfig } from '../platform/config';

/** When the demo estate was loaded, and where each test's clock starts: 10:00 on a Wednesday in Singapore. */
export const NOW = '2026-04-15T02:00:00.000Z';
export const TODAY = '2026-04-15';

/** A data folder and, when `TEST_DATABASE_URL` is set, a database of its own on that PostgreSQL. */
export interface Store {
  dataDir: string;
  database?: string;
}

async function onPostgres(statement: string) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export async function createStore(template?: Store): Promise<Store> {
  const dataDir = mkdtempSync(join(process.env.PRECINCT_TEST_SCRATCH ?? tmpdir(), 'precinct-test-'));
  if (template) cpSync(template.dataDir, dataDir, { recursive: true });
  if (!process.env.TEST_DATABASE_URL) return { dataDir };

  const database = `precinct_test_${randomBytes(6).toString('hex')}`;
  await onPostgres(`create database ${database} template ${template?.database ?? 'template0'}`);
  return { dataDir, database };
}

export async function removeStore({ dataDir, database }: Store) {
  rmSync(dataDir, { recursive: true, force: true });
  if (database) await onPostgres(`drop database ${database} with (force)`);
}

export function configOf({ dataDir, database }: Store): Config {
  const url = database ? new URL(process.env.TEST_DATABASE_URL!) : undefined;
  if (url) url.pathname = `/${database}`;
  const config = readConfig({ DATA_DIR: dataDir, DATABASE_URL: url?.href, LOG_LEVEL: 'error' });
  // The tests' clock stands still, so all of a file's calls fall in one minute.
  return { ...config, callsPerMinute: 0, webRoot: join(dataDir, 'web') };
}

/** The migrated store with the demo estate, which the global setup builds once for the whole run. */
export const templateStore = (): Store => JSON.parse(process.env.PRECINCT_TEST_TEMPLATE!);

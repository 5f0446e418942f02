import { sql } from 'kysely';
import { z } from 'zod';
import type { Db } from '../db/tables';

// A backup is a zip file of `manifest.json`, `tables/<name>` and `files/<key>`. A table's file has a line for each row:
// PostgreSQL's own text for the row, as a JSON string. That text is exact for every type, on both engines.
export const MANIFEST = 'manifest.json';

export const manifestSchema = z.object({
  format: z.literal(1),
  created_at: z.string(),
  migrations: z.array(z.string()),
  /** How many rows each has. */
  tables: z.record(z.string(), z.number()),
  sequences: z.record(z.string(), z.string()),
  file_keys: z.array(z.string().regex(/^[\w-]+$/)),
  /** Such as mail that was not sent yet. */
  waiting_jobs: z.array(
    z.object({ name: z.string(), retries: z.number(), data: z.record(z.string(), z.unknown()) }),
  ),
  /** Only a key that lived in the data folder. One from the environment stays the operator's to keep. */
  secret_key: z.string().nullable(),
});

export type Manifest = z.output<typeof manifestSchema>;

export async function dataTables(db: Db): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select tablename::text as name from pg_tables where schemaname = current_schema() and tablename not like 'kysely_migration%' order by 1
  `.execute(db);
  return rows.map(({ name }) => name);
}

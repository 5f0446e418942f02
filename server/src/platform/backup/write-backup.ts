import { createWriteStream, existsSync } from 'node:fs';
import { appendFile, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type RawBuilder, sql } from 'kysely';
import { ZipFile } from 'yazl';
import type { SystemContext } from '../context';
import { executedMigrations } from '../db/migrate';
import type { Db } from '../db/tables';
import { refuse } from '../errors';
import { FILES_IN_USE, holdFiles } from '../files/sweep-files';
import { keyFromFile } from '../settings/secrets';
import { dataTables, type Manifest, MANIFEST } from './manifest';

const ROWS_AT_ONCE = 2_000;
const END_OF_TIME = new Date('9999-12-31');

async function copyTable(db: Db, table: string, file: string): Promise<number> {
  await writeFile(file, '');
  await sql`declare copied no scroll cursor for select (whole.*)::text as line from ${sql.table(table)} as whole`.execute(
    db,
  );
  let count = 0;
  for (;;) {
    const { rows } = await sql<{ line: string }>`fetch ${sql.lit(ROWS_AT_ONCE)} from copied`.execute(db);
    await appendFile(file, rows.map(({ line }) => `${JSON.stringify(line)}\n`).join(''));
    count += rows.length;
    if (rows.length < ROWS_AT_ONCE) break;
  }
  await sql`close copied`.execute(db);
  return count;
}

/** In one snapshot. The tables go to a folder first, so that it is held only while they are read. */
function copyDatabase(
  { db: outer, now, services: { config } }: SystemContext,
  folder: string,
): Promise<Manifest> {
  return outer.transaction().execute(async (db) => {
    await sql`set transaction isolation level repeatable read, read only`.execute(db);
    const rowsOf = async <Row>(query: RawBuilder<Row>): Promise<Row[]> => (await query.execute(db)).rows;
    const tables: Manifest['tables'] = {};
    for (const table of await dataTables(db)) tables[table] = await copyTable(db, table, join(folder, table));
    const sequences = await rowsOf(
      sql<{
        name: string;
        last: string;
      }>`select sequencename::text as name, last_value::text as last from pg_sequences where schemaname = current_schema() and last_value is not null`,
    );
    return {
      format: 1,
      created_at: now.toISOString(),
      migrations: await executedMigrations(db),
      tables,
      sequences: Object.fromEntries(sequences.map(({ name, last }) => [name, last])),
      file_keys: (
        await rowsOf(sql<{ storage_key: string }>`select distinct storage_key from ${FILES_IN_USE} as used`)
      ).map(({ storage_key }) => storage_key),
      waiting_jobs: await rowsOf(
        sql<
          Manifest['waiting_jobs'][number]
        >`select name, retry_limit as retries, data from pgboss.job where state in ('created', 'retry', 'active') and data <> '{}' and name not like '\\_\\_%'`,
      ),
      secret_key: config.secretKey ? null : keyFromFile(config.dataDir),
    };
  });
}

/** One lost file must not stand in the way of saving the rest. If all are lost, the settings name the wrong store. */
async function lostFiles({ services: { files } }: SystemContext, keys: string[]): Promise<Set<string>> {
  const lost = new Set(keys);
  for await (const stored of files.keysOlderThan(END_OF_TIME)) for (const key of stored) lost.delete(key);
  if (lost.size > 0 && lost.size === keys.length)
    refuse(
      `None of the ${keys.length} stored files is there. Give this command the server's DATA_DIR and S3_BUCKET`,
    );
  return lost;
}

async function writeZip(
  { services }: SystemContext,
  manifest: Manifest,
  folder: string,
  file: string,
): Promise<void> {
  const zip = new ZipFile();
  const failed = new Promise<never>((_resolve, reject) => zip.on('error', reject));
  zip.addBuffer(Buffer.from(JSON.stringify(manifest)), MANIFEST);
  for (const table of Object.keys(manifest.tables)) zip.addFile(join(folder, table), `tables/${table}`);
  for (const key of manifest.file_keys)
    zip.addReadStreamLazy(`files/${key}`, { compress: false }, (give) => {
      services.files.read(key).then(
        (content) =>
          give(
            null,
            content.on('error', (error) => zip.emit('error', error)),
          ),
        (error: Error) =>
          zip.emit('error', new Error(`The stored file ${key} cannot be read: ${error.message}`)),
      );
    });
  zip.end();
  await Promise.race([
    pipeline(zip.outputStream, createWriteStream(file, { mode: 0o600, flush: true })),
    failed,
  ]);
}

/** It is written aside and renamed, so a file at this path is always a whole backup. */
export async function writeBackup(ctx: SystemContext, path: string): Promise<string> {
  if (existsSync(path)) refuse(`${path} exists already. Choose another name`);
  if (!existsSync(dirname(path))) refuse(`There is no folder ${dirname(path)}`);
  const folder = await mkdtemp(`${path}.partial-`);
  try {
    await holdFiles(ctx);
    const copied = await copyDatabase(ctx, folder);
    const lost = await lostFiles(ctx, copied.file_keys);
    const manifest = { ...copied, file_keys: copied.file_keys.filter((key) => !lost.has(key)) };
    await writeZip(ctx, manifest, folder, join(folder, 'backup.zip'));
    await rename(join(folder, 'backup.zip'), path);
    const key = manifest.secret_key
      ? 'It holds the key to the stored secrets, so guard it'
      : 'Restoring it takes the same SECRET_KEY';
    const warning =
      lost.size > 0
        ? `\nWARNING: left out, because the file store has lost them: ${[...lost].join(', ')}`
        : '';
    return `Wrote ${path}, with ${manifest.file_keys.length} files. ${key}${warning}`;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

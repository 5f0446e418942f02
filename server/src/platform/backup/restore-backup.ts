import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { StringDecoder } from 'node:string_decoder';
import { sql } from 'kysely';
import { type Config, StartupError } from '../config';
import type { Engine } from '../db/engine';
import { executedMigrations, migrate, type Migrations } from '../db/migrate';
import { openEngine } from '../db/open-engine';
import type { Db } from '../db/tables';
import { openFileStore } from '../files/open-file-store';
import { KEY_FILE, loadSecrets } from '../settings/secrets';
import { dataTables, type Manifest } from './manifest';
import { type Backup, openBackup } from './open-backup';

const BATCH_CHARACTERS = 2_000_000;

async function loadTable(db: Db, table: string, content: AsyncIterable<Buffer>): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select attname::text as name from pg_attribute
    where attrelid = ${table}::text::regclass and attnum > 0 and not attisdropped and attgenerated = '' order by attnum
  `.execute(db);
  const columns = sql.join(rows.map(({ name }) => sql.id(name)));
  const insert = (lines: string): Promise<unknown> =>
    sql`
      insert into ${sql.table(table)} (${columns}) overriding system value
      select ${columns} from unnest(array(select json_array_elements_text(${`[${lines.trimEnd().replaceAll('\n', ',')}]`}::text::json))::${sql.table(table)}[])
    `.execute(db);

  const decoder = new StringDecoder();
  let pending = '';
  for await (const chunk of content) {
    pending += decoder.write(chunk);
    const end = pending.length < BATCH_CHARACTERS ? -1 : pending.lastIndexOf('\n');
    if (end < 0) continue;
    await insert(pending.slice(0, end));
    pending = pending.slice(end + 1);
  }
  await insert(pending);
}

/** With foreign keys and triggers out of the way, which a table's owner may do without being a superuser. Adding the keys back checks every row. */
async function loadTables(db: Db, { manifest, read }: Backup): Promise<void> {
  const tables = await dataTables(db);
  const { rows: keys } = await sql<{ table: string; name: string; definition: string }>`
    select conrelid::regclass::text as table, conname::text as name, pg_get_constraintdef(oid) as definition
    from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace order by oid
  `.execute(db);
  for (const { table, name } of keys)
    await sql`alter table ${sql.table(table)} drop constraint ${sql.id(name)}`.execute(db);
  for (const table of tables) {
    await sql`alter table ${sql.table(table)} disable trigger user`.execute(db);
    await sql`delete from ${sql.table(table)}`.execute(db);
    await loadTable(db, table, read(`tables/${table}`));
    await sql`set constraints all immediate`.execute(db);
    await sql`alter table ${sql.table(table)} enable trigger user`.execute(db);
  }
  for (const { table, name, definition } of keys)
    await sql`alter table ${sql.table(table)} add constraint ${sql.id(name)} ${sql.raw(definition)}`.execute(
      db,
    );
  for (const [name, last] of Object.entries(manifest.sequences))
    await sql`select setval(${name}::text::regclass, ${last}::text::int8)`.execute(db);
}

async function checkEmpty(db: Db, { migrations }: Manifest): Promise<void> {
  const executed = await executedMigrations(db);
  const isUsed =
    executed.length > 0 && (await db.selectFrom('users').select('id').limit(1).executeTakeFirst());
  if (isUsed || executed.some((name) => !migrations.includes(name)))
    throw new StartupError('This store is not empty. Restore into a new DATA_DIR, or a new database');
}

/** All or nothing: a failure leaves a store with no users, which can be restored into again. */
export async function restoreBackup(config: Config, migrations: Migrations, path: string): Promise<Manifest> {
  const backup = await openBackup(path);
  const { manifest } = backup;
  let engine: Engine | undefined;
  try {
    if (manifest.migrations.some((name) => !(name in migrations)))
      throw new StartupError(`${path} was written by a newer Precinct. Nothing has been changed`);
    const secretKey = config.secretKey ?? manifest.secret_key;
    if (!secretKey)
      throw new StartupError('Set SECRET_KEY to the key that was in use when this backup was written');

    engine = await openEngine(config, console.error);
    await checkEmpty(engine.db, manifest);
    await migrate(
      engine.db,
      Object.fromEntries(Object.entries(migrations).filter(([name]) => manifest.migrations.includes(name))),
    );
    const files = await openFileStore(config);
    await engine.db.transaction().execute(async (db) => {
      await loadTables(db, backup);
      await loadSecrets({ ...config, secretKey }, db);
      for (const key of manifest.file_keys) await files.put(await buffer(backup.read(`files/${key}`)), key);
      if (config.secretKey) return;
      mkdirSync(config.dataDir, { recursive: true });
      writeFileSync(join(config.dataDir, KEY_FILE), secretKey, { mode: 0o600, flush: true });
    });
    await sql`analyze`.execute(engine.db);
    return manifest;
  } finally {
    backup.close();
    await engine?.close();
  }
}

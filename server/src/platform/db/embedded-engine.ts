import fs from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { CompiledQuery, Kysely, sql } from 'kysely';
import { lock } from 'proper-lockfile';
import { StartupError } from '../config';
import { outageOf } from '../outage';
import type { Engine } from './engine';
import { pgliteDialect } from './pglite-dialect';
import { restartInstance, startInstance } from './pglite-instance';
import type { Tables } from './tables';

const UPKEEP_EVERY_MS = 10 * 60_000;

/** Made aside and renamed, so that a crash never leaves half a store. */
async function createStore(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  for (const entry of fs.readdirSync(draft, { recursive: true, encoding: 'utf8' })) {
    const path = join(draft, entry);
    if (!fs.statSync(path).isFile()) continue;
    const descriptor = fs.openSync(path, 'r+');
    fs.fsyncSync(descriptor);
    fs.closeSync(descriptor);
  }
  fs.renameSync(draft, folder);
}

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/**
 * Two processes on one store corrupt it. The lock's heartbeat cannot beat during a long query, so it goes
 * stale only after minutes; the owner's process id lets a restart after a crash take over at once.
 */
async function lockStore(dataDir: string): Promise<() => Promise<void>> {
  const lockfilePath = join(dataDir, 'db.lock');
  const ownerFile = join(dataDir, 'db.pid');
  const owner = fs.existsSync(ownerFile) ? Number(fs.readFileSync(ownerFile, 'utf8')) : undefined;
  if (owner && !isRunning(owner)) {
    // Only one of two starters can remove the file, so only one clears the lock.
    fs.unlinkSync(ownerFile);
    fs.rmSync(lockfilePath, { recursive: true, force: true });
  }
  const release = await lock(dataDir, { lockfilePath, stale: 300_000, update: 10_000 }).catch(
    (error: unknown) => {
      if (outageOf(error)) throw error;
      throw new StartupError(
        `Another Precinct${owner ? ` (process ${owner})` : ''} is using ${dataDir}. Stop it, or set DATA_DIR`,
      );
    },
  );
  fs.writeFileSync(ownerFile, String(process.pid));
  return () => {
    fs.rmSync(ownerFile, { force: true });
    return release();
  };
}

export async function openEmbedded(dataDir: string, onError: (error: Error) => void): Promise<Engine> {
  const folder = join(dataDir, 'db');
  fs.mkdirSync(dataDir, { recursive: true });
  const unlock = await lockStore(dataDir);
  if (!fs.existsSync(folder)) await createStore(folder);
  const dialect = pgliteDialect(await startInstance(folder), () => restartInstance(folder));
  const db = new Kysely<Tables>({ dialect });

  const upkeep = async (): Promise<void> => {
    await sql`vacuum (analyze)`.execute(db);
    await sql`checkpoint`.execute(db);
  };
  const timer = setInterval(() => void upkeep().catch(onError), UPKEEP_EVERY_MS).unref();

  return {
    db,
    executeSql: (text, values) => db.executeQuery(CompiledQuery.raw(text, values)),
    upkeep,
    inTurn: (work) => work(),
    async close() {
      clearInterval(timer);
      await sql`checkpoint`.execute(db).catch(onError);
      await db.destroy();
      await unlock();
    },
  };
}

import fs from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { OutageError } from '../outage';
import { typeParsers } from './type-parsers';

/** Two segments of the write-ahead log. With less, recovering from a crash may crash again. */
const ROOM_TO_RECOVER = 32 * 2 ** 20;

/** The exit status by which PostgreSQL hands an ordinary error back to PGlite. */
const ORDINARY_ERROR = 100;

interface Stream {
  nfd?: number;
}

/** The little that is used of Emscripten's module, whose types PGlite does not ship. */
interface WasmModule {
  FS: {
    lookupPath: (path: string) => { node: { stream_ops: { fsync?: (stream: Stream) => number } } };
    streams: (Stream | null)[];
    close: (stream: Stream) => void;
  };
  _PostgresMainLoopOnce: () => void;
  _PostgresMainLongJmp: () => void;
  _PostgresSendReadyForQueryIfNecessary: () => void;
  stackRestore: () => void;
}

export interface Instance {
  pglite: PGlite;
  /** Once it has, every query fails, and only a new instance can go on. */
  hasCrashed: () => boolean;
}

function lacksRoom(folder: string): boolean {
  const { bavail, bsize } = fs.statfsSync(folder);
  return bavail * bsize < ROOM_TO_RECOVER;
}

/** PGlite never syncs to disk by itself: it starts with `-F`, and its file streams have no `fsync`. */
async function syncToDisk(pglite: PGlite, { FS }: WasmModule): Promise<void> {
  const { rows } = await pglite.query<{ data_directory: string }>('show data_directory');
  const { node } = FS.lookupPath(`${rows[0]?.data_directory}/PG_VERSION`);
  node.stream_ops.fsync = ({ nfd }): number => {
    if (nfd !== undefined) fs.fsyncSync(nfd);
    return 0;
  };
}

function isCrash(thrown: unknown): boolean {
  const { name, status } = thrown as { name?: string; status?: number };
  return name === 'RuntimeError' || (name === 'ExitStatus' && status !== ORDINARY_ERROR);
}

/**
 * PostgreSQL aborts when it cannot write its log, as on a full disk. PGlite swallows that and calls it again, which then
 * spins for ever on a lock of its own. So after a crash, all that PGlite's loop calls throws instead.
 */
function stopAtCrash(wasm: WasmModule, describe: () => Error): () => boolean {
  let crash: Error | undefined;
  function stop(error: Error): never {
    crash = error;
    const refuse = (): never => {
      throw error;
    };
    wasm._PostgresMainLoopOnce = wasm._PostgresSendReadyForQueryIfNecessary = wasm.stackRestore = refuse;
    for (const stream of wasm.FS.streams) if (stream?.nfd !== undefined) wasm.FS.close(stream);
    throw error;
  }
  for (const name of ['_PostgresMainLoopOnce', '_PostgresMainLongJmp'] as const) {
    const enter = wasm[name];
    wasm[name] = (): void => {
      try {
        enter();
      } catch (thrown) {
        if (isCrash(thrown)) stop(describe());
        throw thrown;
      }
    };
  }
  return () => crash !== undefined;
}

export async function startInstance(folder: string): Promise<Instance> {
  const settings = ['fsync=on', 'wal_sync_method=fsync', 'timezone=UTC'].flatMap((setting) => [
    '-c',
    setting,
  ]);
  let lastWords = 'The embedded database stopped';
  const describe = (): Error =>
    new OutageError(lacksRoom(folder) ? 'disk' : 'database', new Error(lastWords));
  const pglite = await PGlite.create(folder, {
    startParams: [...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'), ...settings],
    parsers: Object.fromEntries(typeParsers.map(({ oid, parse }) => [oid, parse])),
    onStderr(line) {
      if (/\b(PANIC|FATAL): /.test(line)) lastWords = line;
      return false;
    },
  }).catch((error: unknown) => {
    throw lacksRoom(folder) ? describe() : error;
  });
  const wasm = pglite.Module as unknown as WasmModule;
  await syncToDisk(pglite, wasm);
  return { pglite, hasCrashed: stopAtCrash(wasm, describe) };
}

/** It replays its log, as after a power cut, so all that was committed is there. */
export async function restartInstance(folder: string): Promise<Instance> {
  if (lacksRoom(folder))
    throw new OutageError('disk', new Error('The embedded database has no room to recover'));
  return startInstance(folder);
}

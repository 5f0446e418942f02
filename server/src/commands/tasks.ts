import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { recoverSuperUser } from '../modules/admin';
import { openPrecinct } from '../open-precinct';
import type { SystemContext } from '../platform';
import { hashToken } from '../platform/auth/tokens';
import { writeBackup } from '../platform/backup/write-backup';
import { type Config, StartupError } from '../platform/config';
import { ApiError } from '../platform/errors';
import type { Platform } from '../platform/start-platform';

/** The commands that work on a store which may be in use. Each answers what to print. */
export const tasks = {
  backup: writeBackup,
  recover: recoverSuperUser,
} satisfies Record<string, (ctx: SystemContext, argument: string) => Promise<string>>;

type TaskName = keyof typeof tasks;

interface Door {
  port: number;
  key: string;
}

interface Request {
  key: string;
  name: TaskName;
  argument: string;
}

type Outcome = { said: string } | { failure: string };

const doorFile = ({ dataDir }: Config): string => join(dataDir, 'tasks.json');

/**
 * Only one process can open an embedded store, so its server runs the tasks. It listens on loopback, for a key that only
 * someone who can read the data folder knows.
 */
export async function listenForTasks({ http, newContext }: Platform): Promise<void> {
  const key = randomBytes(32).toString('hex');
  async function answer(line: string): Promise<Outcome> {
    const request = JSON.parse(line) as Request;
    if (hashToken(request.key) !== hashToken(key)) throw new Error('The key is wrong');
    return { said: await tasks[request.name](newContext(), request.argument) };
  }
  const server = createServer((socket) => {
    socket
      .on('error', () => socket.destroy())
      .on('data', () => socket.bytesRead > 10_000 && socket.destroy());
    createInterface(socket)
      .on('error', () => socket.destroy())
      .once('line', (line) => {
        void answer(line)
          .catch((error: Error) => ({ failure: error.message }))
          .then((outcome) => socket.end(JSON.stringify(outcome)));
      });
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const file = doorFile(newContext().services.config);
  rmSync(file, { force: true });
  writeFileSync(file, JSON.stringify({ port: (server.address() as AddressInfo).port, key } satisfies Door), {
    mode: 0o600,
  });
  http.addHook('onClose', () => {
    server.close();
    return Promise.resolve(rmSync(file, { force: true }));
  });
}

/** Nothing, if no server is there. */
async function askServer(config: Config, name: TaskName, argument: string): Promise<Outcome | undefined> {
  if (config.databaseUrl || !existsSync(doorFile(config))) return undefined;
  const { port, key } = JSON.parse(readFileSync(doorFile(config), 'utf8')) as Door;
  const socket = connect(port, '127.0.0.1');
  try {
    await once(socket, 'connect');
  } catch {
    return undefined;
  }
  socket.write(`${JSON.stringify({ key, name, argument } satisfies Request)}\n`);
  return JSON.parse(
    (await text(socket)) || '{"failure":"The server stopped before it had finished"}',
  ) as Outcome;
}

export async function runTask(config: Config, name: TaskName, given: string): Promise<string> {
  const argument = name === 'backup' ? resolve(given) : given;
  const outcome = await askServer(config, name, argument);
  if (outcome && 'failure' in outcome) throw new StartupError(outcome.failure);
  if (outcome) return outcome.said;

  if (!config.databaseUrl && !existsSync(join(config.dataDir, 'db')))
    throw new StartupError(`There is no store in ${config.dataDir}. Set DATA_DIR or DATABASE_URL`);
  // A backup is often taken just before an upgrade, by the new version, and must leave the store as it is.
  const precinct = await openPrecinct(config, undefined, { migrates: false });
  try {
    return await tasks[name](precinct.newContext(), argument);
  } catch (error) {
    throw error instanceof ApiError ? new StartupError(error.message) : error;
  } finally {
    await precinct.close();
  }
}

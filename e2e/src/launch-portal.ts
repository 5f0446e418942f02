import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { freePort } from '@precinct/tooling/testing';
import { ROOT } from '@precinct/tooling/workspace';

const FROM_SOURCE = ['--import', 'tsx', 'server/src/main.ts'];

export type Settings = Record<string, string>;

export interface Portal {
  url: string;
  pid: () => number | undefined;
  stop: () => Promise<void>;
  /** On the same port and store. */
  restart: () => Promise<void>;
}

async function startServer(
  port: number,
  dataDir: string,
  settings: Settings,
  program: string[],
): Promise<ChildProcess> {
  // Only these, so that a DATABASE_URL in the developer's shell cannot point a test at their data.
  const env = { PATH: process.env.PATH, PORT: String(port), DATA_DIR: dataDir, TZ: 'UTC', ...settings };
  const server = spawn(process.execPath, [...program, 'demo'], {
    cwd: ROOT,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  await new Promise<void>((resolve, reject) => {
    createInterface(server.stdout).on('line', (line) =>
      line.startsWith('Precinct is running') ? resolve() : console.log(line),
    );
    server.once('exit', (code) =>
      reject(new Error(`The server ended with code ${code} before it was ready`)),
    );
  });
  return server;
}

/** The real server with the demo estate and the production builds, on a free loopback port. */
export async function launchPortal(
  dataDir: string,
  settings: Settings = {},
  program = FROM_SOURCE,
): Promise<Portal> {
  const port = await freePort();
  let server = await startServer(port, dataDir, settings, program);
  async function stop(): Promise<void> {
    if (server.exitCode === null && server.kill('SIGTERM')) await once(server, 'exit');
  }
  return {
    url: `http://127.0.0.1:${port}`,
    pid: () => server.pid,
    stop,
    async restart() {
      await stop();
      server = await startServer(port, dataDir, settings, program);
    },
  };
}

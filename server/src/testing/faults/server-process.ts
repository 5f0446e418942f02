import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { until } from './until';

/** The only settings that a server gets, so that none from the shell can point it at a real store. */
export interface StoreSettings {
  DATA_DIR: string;
  DATABASE_URL?: string;
}

const MAIN = ['--import', 'tsx', join(__dirname, '../../main.ts')];

export const runCommand = (store: StoreSettings, ...words: string[]) =>
  void execFileSync(process.execPath, [...MAIN, ...words], { env: { ...store } });

/** `precinct serve`, on one port however often it is started. */
export class ServerProcess {
  readonly url: string;
  private child?: ChildProcess;

  constructor(
    private readonly store: StoreSettings,
    private readonly port: number,
    private readonly logFile: string,
  ) {
    this.url = `http://127.0.0.1:${port}`;
  }

  get isRunning() {
    return this.child?.exitCode === null && this.child.signalCode === null;
  }

  launch(command = 'serve') {
    const log = openSync(this.logFile, 'a');
    this.child = spawn(process.execPath, [...MAIN, command], {
      env: { ...this.store, PORT: String(this.port), CALLS_PER_MINUTE: '0' },
      stdio: ['ignore', log, log],
    });
    closeSync(log);
  }

  /** Answers how many milliseconds it took. */
  start(command?: string) {
    this.launch(command);
    return this.untilReady();
  }

  untilReady() {
    return until('the server is ready', async () => (await this.statusOf('/readyz')) === 200, 300);
  }

  /** 0 if it is not listening yet. */
  statusOf(path: string) {
    if (!this.isRunning) throw new Error(`The server has ended by itself. See ${this.logFile}`);
    return fetch(this.url + path).then(
      (response) => response.text().then(() => response.status),
      () => 0,
    );
  }

  /** Answers its exit code. */
  async end(signal: 'SIGKILL' | 'SIGTERM') {
    if (this.isRunning && this.child!.kill(signal)) await once(this.child!, 'exit');
    return this.child?.exitCode;
  }
}

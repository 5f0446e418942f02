import { execFile, execFileSync } from 'node:child_process';
import { appendFileSync, chownSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

const VERSIONS = '/usr/lib/postgresql';

function programs() {
  const versions = existsSync(VERSIONS) ? readdirSync(VERSIONS).map(Number) : [];
  if (versions.length === 0) throw new Error("This needs Debian's package postgresql");
  return join(VERSIONS, String(Math.max(...versions)), 'bin');
}

/** PostgreSQL refuses to run as root. */
function owner() {
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
}

/** A throwaway PostgreSQL on loopback, which syncs to disk as a real one does. */
export class Cluster {
  readonly url: string;

  /** Its log is kept apart from its data, whose disk may fill up. */
  constructor(
    private readonly data: string,
    private readonly logs: string,
    private readonly port: number,
  ) {
    this.url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  }

  async create(settings: Record<string, string> = {}) {
    const user = owner();
    for (const folder of [this.data, this.logs]) {
      mkdirSync(folder);
      if (user) chownSync(folder, user.uid, user.gid);
    }
    await this.run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C.UTF-8', '--no-sync');
    const all = { port: this.port, listen_addresses: '127.0.0.1', unix_socket_directories: '', ...settings };
    const lines = Object.entries(all).map(([name, value]) => `${name} = '${value}'\n`);
    appendFileSync(join(this.data, 'postgresql.conf'), lines.join(''));
    await this.start();
  }

  start() {
    return this.run('pg_ctl', '-l', 'log', '-w', 'start');
  }

  stop(mode: 'fast' | 'immediate') {
    return this.run('pg_ctl', '-m', mode, '-w', 'stop');
  }

  isRunning() {
    return this.run('pg_ctl', 'status').then(
      () => true,
      () => false,
    );
  }

  private async run(program: string, ...words: string[]) {
    await promisify(execFile)(join(programs(), program), ['-D', this.data, ...words], {
      cwd: this.logs,
      env: {},
      ...owner(),
    });
  }
}

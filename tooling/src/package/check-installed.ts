import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { createInterface } from 'node:readline';
import { freePort } from '../testing/free-port';
import { ROOT, versionIn } from '../workspace';
import { checkPortal, signIn } from './check-portal';

/** Nothing of the checkout, and none of the caller's own stores, may reach the installed copy. */
export const OUTSIDE: NodeJS.ProcessEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(?!config_(registry|cache|userconfig)$)|NODE_(PATH|OPTIONS)$|DATABASE_URL$|S3_|HOST$|(PUBLIC|API|AUTH)_URL$)/.test(
        name,
      ),
  ),
);

const SHIPPED = /^(package\.json|README\.md|docs\/[\w-]+\.md|(shell\/|mfe-[\w-]+\/)?dist\/.+)$/;
const RUN_MS = 600_000;

function checkContents(folder: string): void {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
  assert.deepEqual(
    files.filter((file) => !SHIPPED.test(file) || /\.(tsx?|map)$/.test(file)),
    [],
  );
  assert.ok(files.includes('dist/THIRD-PARTY-NOTICES.txt'), 'The licences are missing');
}

/** Runs every command of the package that is installed in this project. */
export async function checkInstalled(cwd: string, passed: (what: string) => void): Promise<void> {
  const env = { ...OUTSIDE, PORT: process.env.PORT ?? String(await freePort()), DATA_DIR: join(cwd, 'demo') };
  const origin = `http://127.0.0.1:${env.PORT}`;
  const precinct = (...args: string[]): string =>
    execFileSync('npx', ['--no', '--', 'precinct', ...args], { cwd, env, encoding: 'utf8' });

  async function whileRunning(command: string, work: () => Promise<unknown>): Promise<void> {
    // Not through npx, which would keep the signal that ends it.
    const server = spawn(join(cwd, 'node_modules/.bin/precinct'), [command], {
      cwd,
      env,
      timeout: RUN_MS,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const exit = once(server, 'exit');
    try {
      await new Promise((resolve, reject) => {
        createInterface(server.stdout)
          .on('line', (line) => (line.startsWith('Precinct is running') ? resolve(line) : console.log(line)))
          .on('close', () => reject(new Error(`precinct ${command} ended before it served`)));
      });
      passed(`${command} starts`);
      await work();
    } finally {
      server.kill();
      await exit;
    }
    assert.equal(server.exitCode, 0, `precinct ${command} did not stop cleanly`);
  }

  checkContents(join(cwd, 'node_modules/precinct'));
  assert.equal(precinct('--version').trim(), versionIn(ROOT));
  assert.match(precinct('--help'), /^Usage: precinct/);
  await whileRunning('demo', async () => {
    await checkPortal(origin);
    passed('signs in, serves the shell and each remote, prints and exports');
    precinct('backup', 'backup.zip');
  });
  env.DATA_DIR = join(cwd, 'restored');
  precinct('restore', 'backup.zip');
  await whileRunning('serve', async () => {
    await signIn(origin);
    assert.ok(precinct('recover', 'admin@precinct.test').includes(origin), 'recover printed no link');
  });
  passed('backs up, restores and recovers');
}

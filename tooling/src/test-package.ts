import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkInstalled, OUTSIDE } from './package/check-installed';
import { runCommand } from './run-node';
import { ROOT } from './workspace';

const npm = (cwd: string, ...args: string[]): void =>
  void execFileSync('npm', [...args, '--loglevel=warn'], { cwd, env: OUTSIDE, stdio: 'inherit' });

/** Each answers what to give `npm install`. Git gives the last commit, without what has changed since. */
const SOURCES: Record<string, (scratch: string) => string> = {
  tarball(scratch) {
    npm(ROOT, 'pack', '--pack-destination', scratch);
    return join(scratch, readdirSync(scratch).find((name) => name.endsWith('.tgz')) ?? '');
  },
  git() {
    const commit = execFileSync('git', ['rev-parse', 'HEAD'], { cwd: ROOT, encoding: 'utf8' }).trim();
    return `git+${pathToFileURL(ROOT).href}#${commit}`;
  },
};

runCommand(async () => {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES)) {
    const source = SOURCES[name];
    if (!source) throw new Error(`Usage: pnpm test:package [${Object.keys(SOURCES).join('] [')}]`);
    const [scratch, start] = [mkdtempSync(join(tmpdir(), 'precinct-package-')), Date.now()];
    const passed = (what: string): void =>
      console.log(`${name}: ${what} (at ${Math.round((Date.now() - start) / 1000)} s)`);
    try {
      const project = join(scratch, 'project');
      mkdirSync(project);
      writeFileSync(join(project, 'package.json'), '{}');
      npm(project, 'install', '--engine-strict', '--no-audit', '--no-fund', source(scratch));
      passed('installs');
      await checkInstalled(project, passed);
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  }
});

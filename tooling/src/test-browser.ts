import { join } from 'node:path';
import { buildStale } from './build/build-stale';
import { findChromium, playwrightCli } from './find-chromium';
import { runCommand, runNode } from './run-node';
import { ROOT } from './workspace';

runCommand(async () => {
  const env = { ...process.env, CHROME_BIN: findChromium() };
  await buildStale();
  await runNode([playwrightCli(), 'test', ...process.argv.slice(2)], { cwd: join(ROOT, 'e2e'), env });
});

import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buildStale } from './build/build-stale';
import { bundleServer } from './package/bundle-server';
import { licenceNotices } from './package/licence-notices';
import { runCommand } from './run-node';
import { ROOT } from './workspace';

runCommand(async () => {
  const dist = join(ROOT, 'dist');
  await buildStale();
  await rm(dist, { recursive: true, force: true });
  await bundleServer(join(dist, 'precinct.cjs'));
  await writeFile(join(dist, 'THIRD-PARTY-NOTICES.txt'), licenceNotices());
});

import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { nameOf, ROOT, SHELL, sourceFiles } from '../workspace';

export const stampFile = (folder: string): string => join(folder, '.cache/inputs.sha');

/** Of everything that goes into a package's build. A remote bundles shared-api, but not the run-time packages. */
export function inputHash(folder: string): string {
  const bundled = nameOf(folder) === SHELL ? ['shared-api', 'shared-ui', 'shared-auth'] : ['shared-api'];
  const sources = [
    join(folder, 'src'),
    ...bundled.map((name) => join(ROOT, name, 'src')),
    join(ROOT, 'tooling/src/webpack'),
    join(ROOT, 'tooling/src/build'),
  ];
  const hash = createHash('sha256');
  for (const source of sources) {
    for (const file of sourceFiles(source)) hash.update(file).update(readFileSync(join(source, file)));
  }
  const settings = ['shared-ui/package.json', 'shared-auth/package.json'].map((file) => join(ROOT, file));
  for (const file of [join(folder, 'package.json'), ...settings]) hash.update(readFileSync(file));
  // Only the installed versions, so that adding a package to the workspace does not change the others.
  const lockfile = readFileSync(join(ROOT, 'pnpm-lock.yaml'), 'utf8');
  hash.update(lockfile.slice(lockfile.indexOf('\npackages:')));
  return hash.digest('hex');
}

export function isStale(folder: string): boolean {
  const isBuilt = existsSync(join(folder, 'dist')) && existsSync(stampFile(folder));
  return !isBuilt || readFileSync(stampFile(folder), 'utf8') !== inputHash(folder);
}

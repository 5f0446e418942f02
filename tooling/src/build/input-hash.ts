import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, SHELL } from '../workspace';

const IS_TEST = /\.test\.|(^|[\\/])testing([\\/]|$)/;

export const stampFile = (name: string): string => join(ROOT, name, 'dist/inputs.sha');

function filesIn(path: string): string[] {
  if (statSync(join(ROOT, path)).isFile()) return [path];
  const names = readdirSync(join(ROOT, path), { recursive: true, encoding: 'utf8' }).filter(
    (name) => !IS_TEST.test(name),
  );
  return names.map((name) => join(path, name)).filter((file) => statSync(join(ROOT, file)).isFile());
}

/** Of everything that goes into a package's build. A remote bundles shared-api, but not the run-time packages. */
export function inputHash(name: string): string {
  const bundled = name === SHELL ? [name, 'shared-api', 'shared-ui', 'shared-auth'] : [name, 'shared-api'];
  const manifests = [name, 'shared-ui', 'shared-auth'].map((folder) => `${folder}/package.json`);
  const inputs = [
    ...bundled.map((folder) => `${folder}/src`),
    ...manifests,
    'tooling/src/webpack',
    'tooling/src/build',
    'pnpm-lock.yaml',
  ];
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn).sort()) hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest('hex');
}

export function isStale(name: string): boolean {
  return !existsSync(stampFile(name)) || readFileSync(stampFile(name), 'utf8') !== inputHash(name);
}

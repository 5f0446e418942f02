import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';

export interface Manifest {
  name: string;
  version: string;
  license?: string;
  dependencies?: Record<string, string>;
}

export const manifestIn = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;

/** Where Node would find a package. `require.resolve` cannot say, for one whose `exports` hide its manifest. */
export function findPackage(name: string, from: string): string {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return realpathSync(folder);
  if (dirname(from) === from) throw new Error(`${name} is not installed`);
  return findPackage(name, dirname(from));
}

/** These packages' folders, and those of all that they need at run time. */
export function withDependencies(folders: string[]): string[] {
  const found = new Set(folders);
  for (const folder of found)
    for (const name of Object.keys(manifestIn(folder).dependencies ?? {}))
      found.add(findPackage(name, folder));
  return [...found];
}

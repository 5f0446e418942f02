import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { RemoteDefinition, RemoteTable } from '@precinct/shared-api/federation';
import { nameOf } from '../workspace';

/** A remote's `src/remote.ts` as data. Its loaders are never called, so none of its pages run here. */
export function remoteTable(folder: string, version: string): RemoteTable & { retiredParts: string[] } {
  const load = createRequire(__filename);
  const file = join(folder, 'src/remote.ts');
  delete load.cache[file];
  const {
    title,
    pages,
    parts = [],
    redirects = {},
    retiredParts = [],
  } = (load(file) as { default: RemoteDefinition }).default;
  return {
    name: nameOf(folder),
    title,
    version,
    pages: pages.map(({ load: _load, ...page }) => page),
    parts: parts.map(({ load: _load, ...part }) => part),
    redirects,
    retiredParts,
  };
}

import { readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, sep } from 'node:path';
import type { PageEntry, ShellBuild } from '@precinct/shared-api/federation';
import { shareTable } from '../webpack/share-table';
import type { ImportFacts } from './read-imports';

/** Where the shared packages start, whose exports webpack has listed. */
const ENTRY_FILES: Record<string, string> = {
  '@precinct/shared-ui': 'src/index.ts',
  '@precinct/shared-auth': 'src/index.ts',
  antd: 'es/index.js',
};

/** The build's `shell.json`. */
export function describeShell(folder: string, dist: string, { provided }: ImportFacts): ShellBuild {
  // The shell provides only what its own build imports, and a remote that needs anything else would fail in the browser.
  const manifest = JSON.parse(readFileSync(join(dist, 'mf-manifest.json'), 'utf8')) as {
    shared: { name: string }[];
  };
  const shared = Object.entries(shareTable('shell')).map(([name, { version = '' }]) => {
    if (!manifest.shared.some((one) => one.name === name))
      throw new Error(`The shell must import ${name}, to provide it`);
    const entry = ENTRY_FILES[name];
    const exports = entry ? provided.get(realpathSync(join(folder, 'node_modules', name, entry))) : null;
    if (exports === undefined) throw new Error(`The exports of ${name} could not be listed`);
    return [name, { version, exports: exports?.toSorted() ?? null }] as const;
  });

  const load = createRequire(folder + sep);
  const { shellPages } = load('./src/routing/shell-pages.ts') as { shellPages: PageEntry[] };
  const { sections } = load('./src/routing/sections.ts') as { sections: { path: string }[] };
  return {
    shared: Object.fromEntries(shared),
    paths: [...shellPages.flatMap(({ paths }) => paths), ...sections.map(({ path }) => path)],
  };
}

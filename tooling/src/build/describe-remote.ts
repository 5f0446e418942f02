import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { type RemoteBuild, remoteBuild } from '@precinct/shared-api/federation';
import { shareTable } from '../webpack/share-table';
import { sourceFiles } from '../workspace';
import type { ImportFacts } from './read-imports';
import { remoteTable } from './remote-table';

const sorted = (names: string[]): string[] => [...new Set(names)].sort();

/** The endpoint that a chain of names reaches, or all those beneath where it ends. */
function callsAt(value: unknown, [name, ...rest]: string[]): string[] {
  if (typeof value !== 'object' || value === null) return [];
  const { method, path } = value as Record<string, unknown>;
  if (typeof method === 'string' && typeof path === 'string') return [`${method} ${path}`];
  if (name !== undefined) return callsAt((value as Record<string, unknown>)[name], rest);
  return '_zod' in value ? [] : Object.values(value).flatMap((member) => callsAt(member, []));
}

function needsOf(folder: string, { used }: ImportFacts): RemoteBuild['needs'] {
  const load = createRequire(join(folder, 'package.json'));
  const source = sourceFiles(join(folder, 'src'))
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => readFileSync(join(folder, 'src', file), 'utf8'))
    .join('\n');
  const written = (pattern: RegExp): string[] => [...source.matchAll(pattern)].map((match) => match[1] ?? '');

  const shared = Object.entries(shareTable('remote')).flatMap(([name, { requiredVersion: range }]) => {
    const exports = used.get(name)?.flatMap((chain) => chain.slice(0, 1));
    return exports ? [[name, { range, exports: sorted(exports) }] as const] : [];
  });
  const importedCalls = [...used]
    .filter(([request]) => request.startsWith('@precinct/shared-api'))
    .flatMap(([request, chains]) => chains.flatMap((chain) => callsAt(load(request), chain)));
  return {
    shared: Object.fromEntries(shared),
    // Besides those from shared-api, any that the remote declares for itself.
    calls: sorted([
      ...importedCalls,
      ...written(/[eE]ndpoint\(\s*['"`]((?:GET|POST|PUT|DELETE) \/[^'"`]+)/g),
    ]),
    slots: sorted(written(/<Slot\s[^>]*?name="([^"]+)"/g)),
  };
}

/** The build's `remote.json`. */
export function describeRemote(
  folder: string,
  dist: string,
  version: string,
  facts: ImportFacts,
): RemoteBuild {
  const hashOf = (file: string): string =>
    createHash('sha256')
      .update(readFileSync(join(dist, file)))
      .digest('base64');
  const files = Object.fromEntries(sorted(readdirSync(dist)).map((file) => [file, hashOf(file)]));
  const { data, error } = remoteBuild.safeParse({
    ...remoteTable(folder, version),
    files,
    needs: needsOf(folder, facts),
  });
  if (error)
    throw new Error(
      error.issues.map(({ path, message }) => `src/remote.ts, at ${path.join('.')}: ${message}`).join('\n'),
    );
  return data;
}

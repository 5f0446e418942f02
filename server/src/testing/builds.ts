import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RemoteBuild, RemotesDocument, ShellBuild } from '@precinct/shared-api/federation';
import { releasesApi } from '@precinct/shared-api/platform';
import { strToU8, zipSync } from 'fflate';
import { startSession } from '../platform/auth/sessions';
import type { Person, TestApi } from './use-precinct';

const SHELL: ShellBuild = {
  shared: {
    react: { version: '19.3.1', exports: null },
    '@precinct/shared-ui': { version: '1.2.0', exports: ['ListScreen', 'Page'] },
    '@precinct/shared-auth': { version: '1.0.0', exports: ['useApi'] },
  },
  paths: ['/login', '/v2/files/:id'],
};

/** Puts a package's build where the server looks for the shell's and the bundled remotes'. */
export function writeDist(api: TestApi, name: string, files: Record<string, string>) {
  const dist = join(api.precinct.newContext().services.config.webRoot, name, 'dist');
  mkdirSync(dist, { recursive: true });
  for (const [file, content] of Object.entries(files)) writeFileSync(join(dist, file), content);
}

export const writeShell = (api: TestApi) => writeDist(api, 'shell', { 'shell.json': JSON.stringify(SHELL) });

export const pageAt = (path: string) => ({ paths: [path] as [string], title: 'A page', access: 'signed-in' });
export const needs = (some: Partial<RemoteBuild['needs']>) => ({
  needs: { shared: {}, calls: [], slots: [], ...some },
});

/** The files of a small build that passes the gate, by name. */
export function buildFiles(
  name: string,
  version: string,
  changes: Partial<RemoteBuild> = {},
  extra: Record<string, string> = {},
) {
  const scripts = {
    'remoteEntry.js': `// entry of ${name} ${version}`,
    'page.js': `// page of ${version}`,
    ...extra,
  };
  const hashes = Object.entries(scripts).map(([file, text]) => [
    file,
    createHash('sha256').update(text).digest('base64'),
  ]);
  const build = {
    name,
    title: `The ${name} area`,
    version,
    pages: [pageAt(`/v2/${name}`)],
    parts: [],
    redirects: {},
    files: Object.fromEntries(hashes),
    ...needs({
      shared: { '@precinct/shared-ui': { range: '^1.0.0', exports: ['Page'] } },
      calls: ['GET /api/orders/{order}'],
    }),
    ...changes,
  };
  return { ...scripts, 'remote.json': JSON.stringify(build) } as Record<string, string>;
}

export function bundleOf(files: Record<string, string>) {
  const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
  return new File([zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>], 'release.zip');
}

export function publish(
  api: TestApi,
  remote: string,
  version: string,
  changes: Partial<RemoteBuild> = {},
  preview_users?: string[],
) {
  writeShell(api);
  return api.as('admin').call(releasesApi.publish, {
    remote,
    bundle: bundleOf(buildFiles(remote, version, changes)),
    preview_users,
  });
}

/** `/remotes.json`, for a user or for someone who is signed out. */
export async function remotesFor(api: TestApi, person?: Person): Promise<RemotesDocument> {
  const tokens = person && (await startSession(api.precinct.newContext(), await api.userId(person)));
  const headers = tokens ? { authorization: `Bearer ${tokens.access}` } : {};
  return (await api.precinct.http.inject({ url: '/remotes.json', headers })).json();
}

export async function versionFor(api: TestApi, remote: string, person?: Person) {
  return (await remotesFor(api, person)).remotes.find(({ name }) => name === remote)?.version;
}

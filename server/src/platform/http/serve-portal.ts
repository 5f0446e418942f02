import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type {
  PortalConfig,
  RemoteManifest,
  RemotesDocument,
  RemoteTable,
} from '@precinct/shared-api/federation';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Config } from '../config';
import { notFound } from '../errors';

/** File names and folders carry a hash of their content, so a browser may keep them for good. */
const FOR_GOOD = { immutable: true, maxAge: '365d' };

async function readRemote(webRoot: string, name: string): Promise<RemoteManifest | undefined> {
  if (!/^mfe-[a-z0-9-]+$/.test(name)) return undefined;
  const text = await readFile(join(webRoot, name, 'dist/remote.json'), 'utf8').catch(() => undefined);
  if (text === undefined) return undefined;
  const table = JSON.parse(text) as RemoteTable;
  return { ...table, entry: `/remotes/${name}/${table.version}/remoteEntry.js` };
}

const uncached = (reply: FastifyReply): FastifyReply => reply.header('cache-control', 'no-cache');

/** Serves the shell, the built remotes and the two documents that tie them together at run time. */
export async function servePortal(
  app: FastifyInstance,
  config: Config,
  demo: PortalConfig['demo'],
): Promise<void> {
  const { webRoot } = config;
  const shell = join(webRoot, 'shell/dist');
  await app.register(fastifyStatic, { serve: false, preCompressed: true });

  app.get('/', (_request, reply) => uncached(reply).sendFile('index.html', shell, { cacheControl: false }));
  app.get<{ Params: { file: string } }>('/assets/:file', ({ params }, reply) =>
    reply.sendFile(params.file, join(shell, 'assets'), FOR_GOOD),
  );

  app.get('/config.json', (_request, reply): PortalConfig => {
    uncached(reply);
    return { api_url: config.apiUrl, auth_url: config.authUrl, demo };
  });

  app.get('/remotes.json', async (_request, reply): Promise<RemotesDocument> => {
    uncached(reply);
    const remotes = await Promise.all(
      (await readdir(webRoot)).sort().map((name) => readRemote(webRoot, name)),
    );
    return { remotes: remotes.filter((remote) => remote !== undefined) };
  });

  app.get<{ Params: { name: string; version: string; file: string } }>(
    '/remotes/:name/:version/:file',
    async ({ params: { name, version, file } }, reply) => {
      if ((await readRemote(webRoot, name))?.version !== version) notFound('file');
      return reply.sendFile(file, join(webRoot, name, 'dist'), FOR_GOOD);
    },
  );
}

import { extname } from 'node:path';
import type { RemotesDocument } from '@precinct/shared-api/federation';
import type { FastifyInstance } from 'fastify';
import { findSession } from '../auth/sessions';
import type { SystemContext } from '../context';
import { notFound } from '../errors';
import { bearerToken } from '../http/bearer-token';
import { remotesDocument } from './remotes-document';

/** Anything else is only ever downloaded, so a release cannot put a page on the portal's origin. */
const CONTENT_TYPES: Record<string, string> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.woff2': 'font/woff2',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.gif': 'image/gif',
  '.svg': 'image/svg+xml',
};

const ENCODINGS = [
  { encoding: 'br', suffix: '.br' },
  { encoding: 'gzip', suffix: '.gz' },
];

export function serveRemotes(app: FastifyInstance, newContext: () => SystemContext): void {
  app.get('/remotes.json', async (request, reply): Promise<RemotesDocument> => {
    const ctx = newContext();
    // A token is not needed. With a good one, a preview user gets their versions.
    const token = bearerToken(request);
    const session = token === undefined ? undefined : await findSession(ctx, token);
    reply.header('cache-control', 'no-store');
    return remotesDocument(ctx, session?.actor.id ?? null);
  });

  app.get<{ Params: { remote: string; version: string; file: string } }>(
    '/remotes/:remote/:version/:file',
    async (request, reply) => {
      const { remote, version, file } = request.params;
      if (!/^[\w.+-]+$/.test(remote + version + file)) notFound('file');
      const { db, services } = newContext();
      const accepted = ENCODINGS.filter(({ encoding }) =>
        request.headers['accept-encoding']?.includes(encoding),
      );
      const forms = [...accepted, { encoding: undefined, suffix: '' }];
      const stored = await db
        .selectFrom('release_files')
        .innerJoin('releases', 'releases.id', 'release_id')
        .select(['name', 'storage_key', 'file_size'])
        .where('remote', '=', remote)
        .where('version', '=', version)
        .where(
          'name',
          'in',
          forms.map(({ suffix }) => file + suffix),
        )
        .execute();
      const [best] = forms.flatMap(({ encoding, suffix }) =>
        stored.filter(({ name }) => name === file + suffix).map((row) => ({ ...row, encoding })),
      );
      if (!best) notFound('file');

      const content = await services.files.read(best.storage_key);
      return reply
        .type(CONTENT_TYPES[extname(file)] ?? 'application/octet-stream')
        .headers({
          'cache-control': 'public, max-age=31536000, immutable',
          'content-length': best.file_size,
          'content-security-policy': "default-src 'none'; sandbox",
          vary: 'accept-encoding',
          ...(best.encoding && { 'content-encoding': best.encoding }),
        })
        .send(content);
    },
  );
}

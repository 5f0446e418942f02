import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { PortalConfig } from '@precinct/shared-api/federation';
import { allowedOrigins } from '../releases/external-build';
import { CALLBACK_PATH, providerName } from '../single-sign-on/provider';
import type { Platform } from '../start-platform';
import { contentPolicy } from './content-policy';
import { serveOffline } from './serve-offline';

/** Serves the shell, and the settings that it reads at run time. */
export async function servePortal(platform: Platform, demo: PortalConfig['demo']): Promise<void> {
  const { http, newContext } = platform;
  const { config } = newContext().services;
  const shell = join(config.webRoot, 'shell/dist');
  await http.register(fastifyStatic, { serve: false, preCompressed: true });
  serveOffline(platform, shell);

  // Never cached or revalidated: its policy changes when an origin is allowed, though the file does not.
  http.get('/', async (_request, reply) => {
    const [page, origins] = [await readFile(join(shell, 'index.html')), await allowedOrigins(newContext())];
    return reply
      .type('text/html; charset=utf-8')
      .headers({ 'cache-control': 'no-store', 'content-security-policy': contentPolicy(config, origins) })
      .send(page);
  });

  http.get(CALLBACK_PATH, ({ url }, reply) =>
    reply.redirect(`${config.publicUrl}/#${CALLBACK_PATH}${new URL(url, config.publicUrl).search}`),
  );
  // These names carry a hash of their content.
  http.get<{ Params: { file: string } }>('/assets/:file', ({ params }, reply) =>
    reply.sendFile(params.file, join(shell, 'assets'), { immutable: true, maxAge: '365d' }),
  );

  http.get('/config.json', async (_request, reply): Promise<PortalConfig> => {
    reply.header('cache-control', 'no-store');
    return {
      api_url: config.apiUrl,
      auth_url: config.authUrl,
      remote_origins: await allowedOrigins(newContext()),
      single_sign_on: await providerName(newContext()),
      demo,
    };
  });
}

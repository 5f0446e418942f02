import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { remotesDocument } from '../releases/remotes-document';
import type { Platform } from '../start-platform';

const ACCENT = '#0f6b63';
const ICON_SIZES = [192, 512];

/** It fills its square, so that a phone can cut it to any shape. */
const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-3 -3 30 30"><rect x="-3" y="-3" width="30" height="30" fill="${ACCENT}"/><path d="M6 18V10h3.5v8zm4.5 0V6H14v12zm4.5 0v-5h3v5z" fill="white"/></svg>`;

/** What lets a page be installed on a phone, and open there with no signal. */
export function serveOffline({ http, newContext }: Platform, shell: string): void {
  // A worker's own requests follow the policy that came with its script.
  http.get('/service-worker.js', async (_request, reply) =>
    reply
      .type('text/javascript; charset=utf-8')
      .headers({
        'cache-control': 'no-store',
        'content-security-policy': "default-src 'none'; connect-src *",
      })
      .send(await readFile(join(shell, 'service-worker.js'))),
  );

  http.get('/manifest.webmanifest', async (_request, reply) => {
    const { remotes } = await remotesDocument(newContext(), null);
    const page = remotes.flatMap(({ pages }) => pages).find(({ offline }) => offline);
    return reply
      .type('application/manifest+json')
      .header('cache-control', 'no-store')
      .send({
        id: '/',
        name: 'Precinct',
        start_url: `/#${page?.paths[0] ?? '/'}`,
        scope: '/',
        display: 'standalone',
        theme_color: ACCENT,
        background_color: '#ffffff',
        icons: ICON_SIZES.map((size) => ({
          src: `/icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
          purpose: 'any maskable',
        })),
      });
  });

  for (const size of ICON_SIZES) {
    let drawn: Promise<Buffer> | undefined;
    http.get(`/icon-${size}.png`, async (_request, reply) => {
      drawn ??= import('sharp').then(({ default: sharp }) =>
        sharp(Buffer.from(ICON), { density: 3 * size })
          .resize(size)
          .png()
          .toBuffer(),
      );
      return reply
        .type('image/png')
        .header('cache-control', 'public, max-age=86400')
        .send(await drawn);
    });
  }
}

import type { Config } from '../config';

/** The portal page's content security policy. Scripts come only from itself and from the origins allowed for remotes. */
export function contentPolicy({ apiUrl, authUrl, mapTiles }: Config, remoteOrigins: string[]): string {
  const api = [apiUrl, authUrl].filter(Boolean).map((url) => new URL(url).origin);
  const directives = {
    'default-src': ["'none'"],
    'script-src': ["'self'", ...remoteOrigins],
    // antd and the grid write their styles at run time.
    'style-src': ["'self'", "'unsafe-inline'", ...remoteOrigins],
    'font-src': ["'self'", 'data:', ...remoteOrigins],
    'img-src': [
      "'self'",
      'data:',
      'blob:',
      ...api,
      ...remoteOrigins,
      ...(mapTiles ? [new URL(mapTiles.url).origin] : []),
    ],
    // A page that works offline keeps a copy of its remote's files.
    'connect-src': ["'self'", ...api, ...remoteOrigins],
    'manifest-src': ["'self'"],
    'worker-src': ["'self'"],
    // A printed document is fetched with the token, and then shown from memory.
    // The last two are Amazon Connect's call panel.
    'frame-src': ["'self'", 'blob:', ...api, 'https://*.my.connect.aws', 'https://*.awsapps.com'],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    'frame-ancestors': ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');
}

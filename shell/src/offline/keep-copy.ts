import { loadConfirmDialog } from '../confirmation/Confirmation';
import { catchUpOnLoadedFiles, KEPT_COPY_ID, type KeptCopy, loadedFiles } from './kept-copy';

const PREFIX = 'precinct-offline-';

/** The portal's page with `copy` inside it, so that the two can never be of different releases. */
async function pageWith(copy: KeptCopy): Promise<Response> {
  const response = await fetch('/');
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  const scripts = [...page.scripts].map(
    (script) => new URL(script.getAttribute('src') ?? '', location.href).href,
  );
  if (scripts.length === 0 || scripts.some((script) => !loadedFiles.has(script)))
    throw new Error('The portal has been updated since this tab opened');
  const textContent = JSON.stringify(copy).replaceAll('<', '\\u003c');
  page.head.prepend(
    Object.assign(page.createElement('script'), { id: KEPT_COPY_ID, type: 'application/json', textContent }),
  );
  return new Response(`<!doctype html>${page.documentElement.outerHTML}`, {
    headers: {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': response.headers.get('content-security-policy') ?? '',
    },
  });
}

async function keepFile(cache: Cache, address: string): Promise<void> {
  const response = (await caches.match(address, { ignoreVary: true })) ?? (await fetch(address));
  // Another page's chunk that failed to load.
  if (response.status === 404) return;
  const isOwn = new URL(address).origin === location.origin;
  if (!response.ok || (isOwn && !response.headers.get('cache-control')?.includes('immutable')))
    throw new Error(`${address} cannot be kept`);
  await cache.put(address, response);
}

/** Keeps exactly what this tab runs. The last copy stays in use until the new one is whole. */
export async function keepCopy(copy: KeptCopy): Promise<void> {
  await navigator.serviceWorker.register('/service-worker.js');
  await loadConfirmDialog();
  await document.fonts.ready;
  await navigator.locks.request('precinct.keep-copy', async () => {
    catchUpOnLoadedFiles();
    const page = await pageWith(copy);
    const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
    const cache = await caches.open(PREFIX + crypto.randomUUID());
    await Promise.all([...loadedFiles].map((address) => keepFile(cache, address)));
    await cache.put('/', page);
    for (const name of old) await caches.delete(name);
  });
  await navigator.serviceWorker.ready;
  // A browser that runs short of room may otherwise drop unsent work.
  void navigator.storage.persist();
}

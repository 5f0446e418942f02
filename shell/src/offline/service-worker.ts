// It only reads. A page that works offline writes the copy, in `keep-copy.ts`.
// The network is always asked first for the portal's page, and the list of remotes is never answered from here, so a
// release or a rollback reaches a phone as soon as it has a signal. It is built by itself, and can import nothing.

interface WorkerEvent extends Event {
  request: Request;
  respondWith: (response: Promise<Response>) => void;
}

/** One bar of signal can keep a request waiting for minutes. */
const PATIENCE_MS = 5_000;

async function openPortal(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const kept = await caches.match('/');
  if (!kept) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(() => resolve(kept), PATIENCE_MS));
  return Promise.race([
    fresh.then(
      (response) => (response.status >= 500 ? kept : response),
      () => kept,
    ),
    late,
  ]);
}

/** The copy holds only files whose address names their content. */
async function readFile(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true, ignoreSearch: true })) ?? fetch(request);
}

addEventListener(
  'install',
  () => void (self as unknown as { skipWaiting: () => Promise<void> }).skipWaiting(),
);

addEventListener('fetch', (event) => {
  const { request } = event as WorkerEvent;
  if (request.mode === 'navigate' && new URL(request.url).pathname === '/')
    (event as WorkerEvent).respondWith(openPortal(request));
  if (['script', 'font', 'style'].includes(request.destination))
    (event as WorkerEvent).respondWith(readFile(request));
});

export {};

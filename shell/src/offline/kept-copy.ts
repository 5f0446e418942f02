import type { PortalConfig, RemoteManifest } from '@precinct/shared-api/federation';

export const KEPT_COPY_ID = 'kept-copy';

/** All that the shell would otherwise ask the server before it draws a page. */
export interface KeptCopy {
  config: PortalConfig;
  userId: number | null;
  remotes: RemoteManifest[];
  /** The page that it was kept for. */
  path: string;
}

/** Set when the server could not be reached, and the service worker answered with the copy of the portal's page. */
export const keptCopy =
  (JSON.parse(document.getElementById(KEPT_COPY_ID)?.textContent ?? 'null') as KeptCopy | null) ?? undefined;

/** The address of each script, style and font that this tab has loaded. */
export const loadedFiles = new Set<string>();

let observer: PerformanceObserver | undefined;

function note(entries: PerformanceEntry[]): void {
  for (const { name, initiatorType } of entries as PerformanceResourceTiming[])
    if (initiatorType !== 'fetch' && /^[^?]*\.(js|css|woff2)(\?|$)/.test(name)) loadedFiles.add(name);
}

/** The browser's own list is full after 250 requests. */
export function watchLoadedFiles(): void {
  observer = new PerformanceObserver((list) => note(list.getEntries()));
  observer.observe({ type: 'resource', buffered: true });
}

export const catchUpOnLoadedFiles = (): void => note(observer?.takeRecords() ?? []);

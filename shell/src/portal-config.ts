import type { PortalConfig } from '@precinct/shared-api/federation';
import { createContext } from 'react';

const FETCH_TIMEOUT_MS = 8_000;

export const PortalConfigContext = createContext<PortalConfig>({
  api_url: '',
  auth_url: '',
  remote_origins: [],
  single_sign_on: null,
  demo: null,
});

/** One of the documents that the portal's own server gives without a token. */
export async function fetchDocument<Document>(path: string, token: string | null = null): Promise<Document> {
  const response = await fetch(path, {
    headers: token ? { authorization: `Bearer ${token}` } : {},
    signal: AbortSignal.timeout(FETCH_TIMEOUT_MS),
  });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return (await response.json()) as Document;
}

import { authApi, type Tokens } from '@precinct/shared-api/session';
import { KEYS, readToken } from '../session/local-data';
import { ApiFailure } from './api-failure';
import { send } from './transport';

/** Another tab sees a write to local storage a moment later, so the lock is kept for that moment. */
const STORAGE_LAG_MS = 100;

let pending: Promise<void> | undefined;

async function refreshUnlessDone(staleToken: string): Promise<void> {
  if (readToken() !== staleToken) return;
  const { status, data } = await send(authApi.refresh.path, null, {
    method: 'POST',
    data: {},
    timeout: 15_000,
  });
  if (status === 401) return;
  if (status !== 200) throw new ApiFailure(0, 'The session could not be renewed. Try again');
  // A sign-out or a sign-in that came meanwhile stands.
  if (readToken() !== staleToken) return;
  localStorage.setItem(KEYS.token, (data as { data: Tokens }).data.access_token);
  await new Promise((resolve) => setTimeout(resolve, STORAGE_LAG_MS));
}

/** Replaces a token that got 401. Concurrent calls share one refresh, and tabs share it through a lock. */
export function refreshToken(staleToken: string): Promise<void> {
  const refresh = (): Promise<void> => refreshUnlessDone(staleToken);
  // Plain HTTP has no locks. There the server's short grace for a replaced cookie covers a second tab.
  const locked = async (): Promise<void> =>
    navigator.locks ? await navigator.locks.request('precinct.refresh', refresh) : refresh();
  pending ??= locked().finally(() => (pending = undefined));
  return pending;
}

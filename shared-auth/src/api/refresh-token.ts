import { authApi, type Tokens } from '@precinct/shared-api/session';
import { keepTokens, readToken, signOnTimeLeft } from '../session/local-data';
import { forgetSession, sessionStore } from '../session/session-store';
import { ApiFailure } from './api-failure';
import { send } from './transport';

/** Another tab sees a write to local storage a moment later, so the lock is kept for that moment. */
const STORAGE_LAG_MS = 100;

/** A single sign-on token is renewed ahead of time. One that is this far past its end belongs to a page that has slept. */
const RELOAD_BELOW_MS = -5_000;
/** More than the minute for which a browser may hold back a hidden tab's timers. */
const RENEW_AHEAD_MS = 120_000;
const WATCH_MS = 15_000;

let pending: Promise<void> | undefined;

async function refreshUnlessDone(staleToken: string): Promise<void> {
  if (readToken() !== staleToken) return;
  const timeLeft = signOnTimeLeft();
  const { status, data } = await send(authApi.refresh.path, null, {
    method: 'POST',
    data: {},
    timeout: 15_000,
  });
  if (status === 401 && readToken() === staleToken) forgetSession('expired');
  if (status === 401) return;
  if (status !== 200) throw new ApiFailure(0, 'The session could not be renewed. Try again');
  // A sign-out or a sign-in that came meanwhile stands.
  if (readToken() !== staleToken) return;
  keepTokens((data as { data: Tokens }).data, { fromProvider: timeLeft !== undefined });
  await new Promise((resolve) => setTimeout(resolve, STORAGE_LAG_MS));
  if ((timeLeft ?? 0) < RELOAD_BELOW_MS && sessionStore.getState().stage === 'ready')
    window.location.reload();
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

/** So the provider is asked every quarter of an hour whether the user is still welcome, even while they only read. */
export function renewSignOnInTime(): void {
  setInterval(() => {
    const token = readToken();
    if (token && (signOnTimeLeft() ?? Infinity) < RENEW_AHEAD_MS)
      refreshToken(token).catch((error: unknown) => console.error('The session was not renewed', error));
  }, WATCH_MS);
}

import type { Tokens } from '@precinct/shared-api/session';

const PREFIX = 'precinct.';

export const KEYS = {
  token: `${PREFIX}access_token`,
  profile: `${PREFIX}user`,
  roles: `${PREFIX}roles`,
  /** When the token runs out, in milliseconds. Only a single sign-on session has it. */
  signOnExpiry: `${PREFIX}sign_on_expiry`,
} as const;

export const readToken = (): string | null => localStorage.getItem(KEYS.token);

export function readJson<Value>(key: string): Value | undefined {
  try {
    return (JSON.parse(localStorage.getItem(key) ?? 'null') as Value | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Milliseconds until a single sign-on session's token runs out. Other sessions have none. */
export function signOnTimeLeft(): number | undefined {
  const expiry = readJson<number>(KEYS.signOnExpiry);
  return expiry === undefined ? undefined : expiry - Date.now();
}

export function keepTokens(
  { access_token, expires_in }: Tokens,
  { fromProvider }: { fromProvider: boolean },
): void {
  if (fromProvider) localStorage.setItem(KEYS.signOnExpiry, String(Date.now() + expires_in * 1000));
  else localStorage.removeItem(KEYS.signOnExpiry);
  localStorage.setItem(KEYS.token, access_token);
}

export const readUserId = (): number | undefined => readJson<{ id: number }>(KEYS.profile)?.id;

export function clearLocalData(extent: 'session' | 'everything'): void {
  const keys =
    extent === 'session'
      ? Object.values(KEYS)
      : Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  for (const key of keys) localStorage.removeItem(key);
}

interface Remembered<Value> {
  read: () => Value | undefined;
  write: (value: Value | undefined) => void;
}

/** A preference that this browser keeps for one user, such as a list's filters. */
export function remembered<Value>(userId: number, name: string): Remembered<Value> {
  const key = `${PREFIX}user-${userId}.${name}`;
  return {
    read: () => readJson<Value>(key),
    write: (value) =>
      value === undefined ? localStorage.removeItem(key) : localStorage.setItem(key, JSON.stringify(value)),
  };
}

const PREFIX = 'precinct.';

export const KEYS = {
  token: `${PREFIX}access_token`,
  profile: `${PREFIX}user`,
  roles: `${PREFIX}roles`,
} as const;

export const readToken = (): string | null => localStorage.getItem(KEYS.token);

export function readJson<Value>(key: string): Value | undefined {
  try {
    return (JSON.parse(localStorage.getItem(key) ?? 'null') as Value | null) ?? undefined;
  } catch {
    return undefined;
  }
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

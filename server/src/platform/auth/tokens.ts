import { createHash, randomBytes } from 'node:crypto';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const newToken = (): string => randomBytes(32).toString('base64url');

/** Tokens are random enough for a fast hash. Only the hash is stored. */
export const hashToken = (token: string): string => createHash('sha256').update(token).digest('base64url');

export const later = (now: Date, milliseconds: number): string =>
  new Date(now.getTime() + milliseconds).toISOString();

import { timingSafeEqual } from 'node:crypto';
import type { SystemContext } from '../../platform';

const signature = ({ services }: SystemContext, id: number | string): string =>
  services.secrets.sign(`follow case ${id}`);

/** Whoever holds it may see how far the case has come, and rate it. */
export const followKey = (ctx: SystemContext, id: number): string => `${id}.${signature(ctx, id)}`;

export function caseOfKey(ctx: SystemContext, key: string): number | undefined {
  const id = Number(/^(\d{1,9})\./.exec(key)?.[1] ?? 0);
  const [given, expected] = [Buffer.from(key), Buffer.from(followKey(ctx, id))];
  return given.length === expected.length && timingSafeEqual(given, expected) ? id : undefined;
}

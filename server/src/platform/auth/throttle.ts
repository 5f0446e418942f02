import { formatCount } from '@precinct/shared-api';
import { sql } from 'kysely';
import type { SystemContext } from '../context';
import { ApiError } from '../errors';
import { hashToken, later, MINUTE } from './tokens';

const WINDOW = 15 * MINUTE;

export interface Limit {
  key: string;
  attempts: number;
}

/** Adds to a key's count, or starts one that lasts `until` then. */
export function addAttempts(
  { db, now }: SystemContext,
  key: string,
  count: number,
  until: string,
): Promise<{ attempts: number; expires_at: string }> {
  const expired = sql`throttles.expires_at <= ${now.toISOString()}`;
  return db
    .insertInto('throttles')
    .values({ key: hashToken(key), attempts: count, expires_at: until })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({
        attempts: sql`case when ${expired} then 0 else throttles.attempts end + excluded.attempts`,
        expires_at: sql`case when ${expired} then excluded.expires_at else throttles.expires_at end`,
      }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
}

/**
 * Counts an attempt before it is judged, so that parallel guesses cannot slip past the limit. Call it outside
 * a transaction: a rollback would forget the failure.
 */
export async function countAttempt(ctx: SystemContext, limits: Limit[]): Promise<void> {
  for (const limit of limits) {
    const { attempts, expires_at } = await addAttempts(ctx, limit.key, 1, later(ctx.now, WINDOW));
    if (attempts <= limit.attempts) continue;
    const minutes = Math.ceil((Date.parse(expires_at) - ctx.now.getTime()) / MINUTE);
    throw new ApiError(429, `Too many attempts. Try again in ${formatCount(minutes, ['minute', 'minutes'])}`);
  }
}

/** Runs a check that throws on a wrong guess. Only wrong guesses count towards the limits. */
export async function throttled<Result>(
  ctx: SystemContext,
  limits: Limit[],
  check: () => Promise<Result>,
): Promise<Result> {
  await countAttempt(ctx, limits);
  const result = await check();
  await ctx.db
    .updateTable('throttles')
    .set({ attempts: sql`greatest(attempts - 1, 0)` })
    .where(
      'key',
      'in',
      limits.map(({ key }) => hashToken(key)),
    )
    .execute();
  return result;
}

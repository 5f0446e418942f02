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

/**
 * Counts an attempt before it is judged, so that parallel guesses cannot slip past the limit. Call it outside
 * a transaction: a rollback would forget the failure.
 */
export async function countAttempt({ db, now }: SystemContext, limits: Limit[]): Promise<void> {
  for (const limit of limits) {
    const expired = sql`throttles.expires_at <= ${now.toISOString()}`;
    const { attempts, expires_at } = await db
      .insertInto('throttles')
      .values({ key: hashToken(limit.key), attempts: 1, expires_at: later(now, WINDOW) })
      .onConflict((conflict) =>
        conflict.column('key').doUpdateSet({
          attempts: sql`case when ${expired} then 1 else throttles.attempts + 1 end`,
          expires_at: sql`case when ${expired} then excluded.expires_at else throttles.expires_at end`,
        }),
      )
      .returningAll()
      .executeTakeFirstOrThrow();
    if (attempts <= limit.attempts) continue;
    const minutes = Math.ceil((Date.parse(expires_at) - now.getTime()) / MINUTE);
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

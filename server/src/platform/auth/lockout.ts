import { formatCount } from '@precinct/shared-api';
import { sql } from 'kysely';
import type { Condition } from '../access/scope';
import type { SystemContext } from '../context';
import { ApiError } from '../errors';
import { passwordSettings } from '../settings/installation-settings';
import { later, MINUTE } from './tokens';

export async function unlockAccount({ db }: SystemContext, email: string): Promise<void> {
  await db.deleteFrom('sign_in_failures').where('email', '=', email).execute();
}

/** For a query on `users`. */
export const isLocked = ({ now }: SystemContext): Condition =>
  sql<boolean>`exists (select from sign_in_failures where sign_in_failures.email = users.email collate "default" and is_locked and expires_at > ${now.toISOString()})`;

/**
 * Counts a password as wrong before it is judged, so that parallel guesses cannot pass the limit. It answers whether
 * this one, if it is wrong, locks the account. Call it outside a transaction.
 */
export async function countGuess(ctx: SystemContext, email: string): Promise<boolean> {
  const { lockout_attempts: allowed, lockout_minutes } = await passwordSettings.read(ctx);
  if (allowed === 0) return false;
  const isStale = sql<boolean>`sign_in_failures.expires_at <= ${ctx.now.toISOString()}`;
  const failures = sql<number>`case when ${isStale} then 1 else sign_in_failures.failures + 1 end`;
  const expires_at = later(ctx.now, lockout_minutes * MINUTE);
  const counted = await ctx.db
    .insertInto('sign_in_failures')
    .values({ email, failures: 1, is_locked: allowed === 1, expires_at })
    .onConflict((conflict) =>
      conflict
        .column('email')
        .doUpdateSet({ failures, is_locked: sql`${failures} >= ${allowed}`, expires_at })
        .where(sql<boolean>`${isStale} or not sign_in_failures.is_locked`),
    )
    .returning('is_locked')
    .executeTakeFirst();
  if (counted) return counted.is_locked;
  throw new ApiError(
    429,
    `Too many wrong passwords have locked this account for up to ${formatCount(lockout_minutes, ['minute', 'minutes'])}. Reset your password, or ask an administrator`,
  );
}

import { sql } from 'kysely';
import { type Actor, actorOf, loadActor, storedActor } from '../access/actor';
import type { SystemContext } from '../context';
import { BY_KEY } from '../db/prepared-statements';
import { passwordSettings } from '../settings/installation-settings';
import type { Origin } from './origin';
import { DAY, hashToken, later, MINUTE, newToken } from './tokens';
import { recordActivity } from './user-activity';

export const ACCESS_LIFE = 15 * MINUTE;
/** A session that is not refreshed for this long ends. */
export const SESSION_LIFE = 7 * DAY;
/** A refresh whose answer was lost may be repeated for this long. */
const ROTATION_GRACE = MINUTE / 2;

export interface Session {
  id: number;
  actor: Actor;
  mfaRequired: boolean;
  mfaEnabled: boolean;
  twoFactorPassed: boolean;
  awaitsTwoFactor: boolean;
  passwordExpiresAt: string | null;
  passwordExpired: boolean;
}

export interface TokenPair {
  access: string;
  refresh: string;
}

interface TokenColumns {
  access_hash: string;
  access_expires_at: string;
  refresh_hash: string;
  refreshed_at: string;
  expires_at: string;
}

function issueTokens(now: Date): [TokenPair, TokenColumns] {
  const pair = { access: newToken(), refresh: newToken() };
  const columns = {
    access_hash: hashToken(pair.access),
    access_expires_at: later(now, ACCESS_LIFE),
    refresh_hash: hashToken(pair.refresh),
    refreshed_at: now.toISOString(),
    expires_at: later(now, SESSION_LIFE),
  };
  return [pair, columns];
}

export async function startSession(
  { db, now }: SystemContext,
  userId: number,
  details: Partial<Origin & { provider_tokens: string }> = {},
): Promise<TokenPair> {
  const [pair, columns] = issueTokens(now);
  await db
    .insertInto('sessions')
    .values({ ...columns, ...details, user_id: userId, created_at: now.toISOString() })
    .execute();
  return pair;
}

/** Rotates both tokens. A replaced refresh token that comes back late was copied, so it ends the session. */
export async function refreshSession(
  { db, now }: SystemContext,
  refreshToken: string,
): Promise<TokenPair | undefined> {
  const hash = hashToken(refreshToken);
  const session = await db
    .selectFrom('sessions')
    .selectAll()
    .where((where) => where('refresh_hash', '=', hash).or('previous_refresh_hash', '=', hash))
    .where('expires_at', '>', now.toISOString())
    .forUpdate()
    .executeTakeFirst();
  if (!session) return undefined;

  const isReplay = session.refresh_hash !== hash && session.refreshed_at < later(now, -ROTATION_GRACE);
  if (isReplay || !(await loadActor(db, session.user_id))) {
    await db.deleteFrom('sessions').where('id', '=', session.id).execute();
    return undefined;
  }
  const [pair, columns] = issueTokens(now);
  await db
    .updateTable('sessions')
    .set({ ...columns, previous_refresh_hash: session.refresh_hash })
    .where('id', '=', session.id)
    .execute();
  return pair;
}

/** Answers the provider's tokens, if the session began with single sign-on. */
export async function endSession(
  ctx: SystemContext,
  { access = '', refresh = '' }: Partial<TokenPair>,
): Promise<string | undefined> {
  const ended = await ctx.db
    .deleteFrom('sessions')
    .where((where) =>
      where('access_hash', '=', hashToken(access)).or('refresh_hash', '=', hashToken(refresh)),
    )
    .returning(['user_id', 'provider_tokens'])
    .execute();
  for (const { user_id } of ended) await recordActivity(ctx, user_id, 'sign out');
  return ended[0]?.provider_tokens ?? undefined;
}

export async function endSessionsOf({ db }: SystemContext, userId: number, keptSessionId = 0): Promise<void> {
  await db.deleteFrom('sessions').where('user_id', '=', userId).where('id', '!=', keptSessionId).execute();
}

export async function findSession(ctx: SystemContext, accessToken: string): Promise<Session | undefined> {
  const now = ctx.now.toISOString();
  const row = await ctx.db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .innerJoin('credentials', 'credentials.user_id', 'sessions.user_id')
    .select([
      'sessions.id',
      storedActor(sql.ref('sessions.user_id')).as('actor'),
      'two_factor_passed',
      'mfa_required',
      'totp_secret',
      'password_changed_at',
      sql<boolean>`provider_tokens is null`.as('used_password'),
    ])
    .where('access_hash', '=', hashToken(accessToken))
    .where('access_expires_at', '>', now)
    .modifyEnd(BY_KEY)
    .executeTakeFirst();
  if (!row?.actor) return undefined;

  const rules = await passwordSettings.read(ctx);
  const mfaRequired = row.mfa_required || rules.mfa_required;
  const mfaEnabled = row.totp_secret !== null;
  const passwordExpiresAt =
    rules.expiry_days && row.used_password
      ? later(new Date(row.password_changed_at), rules.expiry_days * DAY)
      : null;
  return {
    id: row.id,
    actor: actorOf(row.actor),
    mfaRequired,
    mfaEnabled,
    twoFactorPassed: row.two_factor_passed,
    awaitsTwoFactor: (mfaRequired || mfaEnabled) && !row.two_factor_passed,
    passwordExpiresAt,
    passwordExpired: passwordExpiresAt !== null && passwordExpiresAt <= now,
  };
}

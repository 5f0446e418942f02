import { loadActor } from '../access/actor';
import { inTransaction, type SystemContext } from '../context';
import { refuse } from '../errors';
import { countGuess, unlockAccount } from './lockout';
import type { Origin } from './origin';
import { passwordMatches } from './passwords';
import { startSession, type TokenPair } from './sessions';
import { throttled } from './throttle';
import { recordActivity } from './user-activity';

export const DEACTIVATED = 'This account has been deactivated. Ask an administrator';

/** Starts the session of someone who has proved who they are. */
export async function admit(
  ctx: SystemContext,
  user_id: number,
  origin: Origin,
  providerTokens?: string,
): Promise<TokenPair> {
  if (!(await loadActor(ctx.db, user_id))) refuse(DEACTIVATED);
  const last_sign_in_at = ctx.now.toISOString();
  await ctx.db
    .insertInto('credentials')
    .values({ user_id, last_sign_in_at, password_changed_at: last_sign_in_at })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet({ last_sign_in_at }))
    .execute();
  await recordActivity(ctx, user_id, 'sign in', {
    ...origin,
    with: providerTokens ? 'Single sign-on' : 'Password',
  });
  return startSession(ctx, user_id, { ...origin, provider_tokens: providerTokens });
}

export function signIn(
  ctx: SystemContext,
  email: string,
  password: string,
  origin: Origin,
): Promise<TokenPair> {
  // The narrowest limit comes first, so that one address cannot use up an account's allowance for everybody.
  const limits = [
    { key: `sign-in ${email} from ${origin.ip}`, attempts: 10 },
    { key: `sign-in from ${origin.ip}`, attempts: 100 },
    { key: `sign-in ${email}`, attempts: 50 },
  ];
  return throttled(ctx, limits, async () => {
    const isLastGuess = await countGuess(ctx, email);
    const account = await ctx.db
      .selectFrom('users')
      .innerJoin('credentials', 'credentials.user_id', 'users.id')
      .select(['id', 'password_hash'])
      .where('email', '=', email)
      .executeTakeFirst();
    const matches = await passwordMatches(account?.password_hash, password);
    if (account && !matches)
      await recordActivity(ctx, account.id, isLastGuess ? 'locked out' : 'wrong password', { ...origin });
    if (!account || !matches) refuse('The email or the password is wrong');
    await unlockAccount(ctx, email);
    return inTransaction(ctx, (trx) => admit(trx, account.id, origin));
  });
}

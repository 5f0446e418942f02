import type { SystemContext } from '../context';
import { refuse } from '../errors';
import { queueMail } from '../mail/queue-mail';
import { unlockAccount } from './lockout';
import { forgetPasswordLinks, setPassword } from './passwords';
import { endSessionsOf } from './sessions';
import { hashToken, later, MINUTE, newToken } from './tokens';

const LINK_MINUTES = 60;
const DEAD_LINK = 'This link has expired or has been used. Ask for a new one';

/** An address at which the user can choose a password, once. */
export async function passwordLink(
  { db, now, services }: SystemContext,
  user_id: number,
  minutes: number,
): Promise<string> {
  const token = newToken();
  await db
    .insertInto('password_resets')
    .values({ token_hash: hashToken(token), user_id, expires_at: later(now, minutes * MINUTE) })
    .execute();
  return `${services.config.publicUrl}/#/reset-password/${token}`;
}

export async function mailResetLink(ctx: SystemContext, email: string): Promise<void> {
  const user = await ctx.db
    .selectFrom('users')
    .select(['id', 'name'])
    .where('email', '=', email)
    .where('active', '=', true)
    .executeTakeFirst();
  if (!user) return;

  await queueMail(ctx, {
    to: email,
    subject: 'Reset your Precinct password',
    body: [
      `Hello ${user.name},`,
      `Choose a new password here. The link works once, for ${LINK_MINUTES} minutes.`,
      await passwordLink(ctx, user.id, LINK_MINUTES),
      'If you did not ask for this, ignore it. Your password stays as it is.',
    ].join('\n\n'),
  });
}

export async function checkResetLink({ db, now }: SystemContext, token: string): Promise<void> {
  const reset = await db
    .selectFrom('password_resets')
    .select('user_id')
    .where('token_hash', '=', hashToken(token))
    .where('expires_at', '>', now.toISOString())
    .executeTakeFirst();
  if (!reset) refuse(DEAD_LINK);
}

export async function resetPassword(ctx: SystemContext, token: string, password: string): Promise<void> {
  const reset = await ctx.db
    .deleteFrom('password_resets')
    .where('token_hash', '=', hashToken(token))
    .where('expires_at', '>', ctx.now.toISOString())
    .returning('user_id')
    .executeTakeFirst();
  if (!reset) refuse(DEAD_LINK);
  await setPassword(ctx, reset.user_id, password);
  await endSessionsOf(ctx, reset.user_id);
  const { email } = await ctx.db
    .selectFrom('users')
    .select('email')
    .where('id', '=', reset.user_id)
    .executeTakeFirstOrThrow();
  await unlockAccount(ctx, email);
}

/** Ends all that a user's earlier address gave: links that were mailed to it, its single sign-on identity, and sessions. */
export async function forgetOldEmail(
  ctx: SystemContext,
  userId: number,
  keptSessionId: number,
): Promise<void> {
  await forgetPasswordLinks(ctx, userId);
  await ctx.db.deleteFrom('provider_identities').where('user_id', '=', userId).execute();
  await endSessionsOf(ctx, userId, keptSessionId);
}

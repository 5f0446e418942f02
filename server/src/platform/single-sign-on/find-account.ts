import { recordActivity } from '../auth/user-activity';
import type { SystemContext } from '../context';
import { refuse } from '../errors';

export interface Identity {
  issuer: string;
  subject: string;
  email: string | undefined;
  isEmailTrusted: boolean;
}

/**
 * The email address finds the account only the first time. From then on the provider's own id does, so an address
 * that is given to a newcomer does not open the account of whoever had it before.
 */
export async function findAccount(
  ctx: SystemContext,
  { issuer, subject, email, isEmailTrusted }: Identity,
): Promise<number> {
  const identities = ctx.db.selectFrom('provider_identities').select('user_id').where('issuer', '=', issuer);
  const known = await identities.where('subject', '=', subject).executeTakeFirst();
  if (known) return known.user_id;

  if (!email) refuse('The provider did not say what your email address is. Ask an administrator');
  if (!isEmailTrusted) refuse(`The provider has not verified ${email}. Ask an administrator`);
  const user = await ctx.db
    .selectFrom('users')
    .select('id')
    .where('email', '=', email.toLowerCase())
    .executeTakeFirst();
  if (!user) refuse(`${email} has no account here. Ask an administrator to invite you`);

  const linked = await ctx.db
    .insertInto('provider_identities')
    .values({ issuer, subject, user_id: user.id })
    .onConflict((conflict) => conflict.doNothing())
    .returning('user_id')
    .executeTakeFirst();
  if (linked) return user.id;
  await recordActivity(ctx, user.id, 'refused single sign-on', {
    reason: 'Another identity has this email address',
  });
  return refuse(`The account of ${email} belongs to another identity at the provider. Ask an administrator`);
}

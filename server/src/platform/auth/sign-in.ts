import { loadActor } from '../access/actor';
import { inTransaction, type SystemContext } from '../context';
import { refuse } from '../errors';
import { audit } from '../records/audit';
import { passwordMatches } from './passwords';
import { startSession, type TokenPair } from './sessions';
import { throttled } from './throttle';

export function signIn(ctx: SystemContext, email: string, password: string, ip: string): Promise<TokenPair> {
  // The narrowest limit comes first, so that one address cannot use up an account's allowance for everybody.
  const limits = [
    { key: `sign-in ${email} from ${ip}`, attempts: 10 },
    { key: `sign-in from ${ip}`, attempts: 100 },
    { key: `sign-in ${email}`, attempts: 50 },
  ];
  return throttled(ctx, limits, async () => {
    const account = await ctx.db
      .selectFrom('users')
      .innerJoin('credentials', 'credentials.user_id', 'users.id')
      .select(['id', 'password_hash'])
      .where('email', '=', email)
      .executeTakeFirst();
    const matches = await passwordMatches(account?.password_hash, password);
    if (!account || !matches) refuse('The email or the password is wrong');
    if (!(await loadActor(ctx.db, account.id)))
      refuse('This account has been deactivated. Ask an administrator');

    return inTransaction(ctx, async (trx) => {
      await trx.db
        .updateTable('credentials')
        .set({ last_sign_in_at: trx.now.toISOString() })
        .where('user_id', '=', account.id)
        .execute();
      await audit(trx, [{ action: 'sign in', table: 'users', id: account.id }], account.id);
      return startSession(trx, account.id);
    });
  });
}

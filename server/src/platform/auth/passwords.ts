import { hash, verify } from '@node-rs/argon2';
import type { Context, SystemContext } from '../context';
import { refuse } from '../errors';
import { audit } from '../records/audit';
import { passwordSettings } from '../settings/installation-settings';
import { throttled } from './throttle';

/** Argon2id, with the library's defaults. */
export const hashPassword = (password: string): Promise<string> => hash(password.normalize('NFKC'));

let decoyHash: Promise<string> | undefined;

/** Takes as long for an unknown account as for a known one. */
export async function passwordMatches(storedHash: string | undefined, password: string): Promise<boolean> {
  decoyHash ??= hashPassword('decoy');
  const matches = await verify(storedHash ?? (await decoyHash), password.normalize('NFKC'));
  return matches && storedHash !== undefined;
}

async function isCurrentPassword({ db }: SystemContext, userId: number, password: string): Promise<boolean> {
  const stored = await db
    .selectFrom('credentials')
    .select('password_hash')
    .where('user_id', '=', userId)
    .executeTakeFirst();
  return passwordMatches(stored?.password_hash, password);
}

export function confirmPassword(ctx: Context, password: string, field: string): Promise<void> {
  return throttled(ctx, [{ key: `password ${ctx.actor.id}`, attempts: 10 }], async () => {
    if (!(await isCurrentPassword(ctx, ctx.actor.id, password)))
      refuse('That is not your current password', field);
  });
}

export async function setPassword(ctx: SystemContext, userId: number, password: string): Promise<void> {
  const { min_length } = await passwordSettings.read(ctx);
  if (password.length < min_length) refuse(`Use at least ${min_length} characters`, 'password');
  if (await isCurrentPassword(ctx, userId, password))
    refuse('Choose a password other than the current one', 'password');

  const columns = { password_hash: await hashPassword(password), password_changed_at: ctx.now.toISOString() };
  await ctx.db
    .insertInto('credentials')
    .values({ user_id: userId, ...columns })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(columns))
    .execute();
  await ctx.db.deleteFrom('password_resets').where('user_id', '=', userId).execute();
  await audit(ctx, [{ action: 'change password', table: 'users', id: userId }], userId);
}

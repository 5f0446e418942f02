import { hash, verify } from '@node-rs/argon2';
import { PASSWORDS_KEPT } from '@precinct/shared-api/platform';
import { sql } from 'kysely';
import type { Context, SystemContext } from '../context';
import { refuse } from '../errors';
import { passwordSettings } from '../settings/installation-settings';
import { throttled } from './throttle';
import { recordActivity } from './user-activity';

/** Argon2id, with the library's defaults. */
export const hashPassword = (password: string): Promise<string> => hash(password.normalize('NFKC'));

let decoyHash: Promise<string> | undefined;

/** Takes as long for an unknown account as for a known one. */
export async function passwordMatches(
  storedHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  decoyHash ??= hashPassword('decoy');
  const matches = await verify(storedHash ?? (await decoyHash), password.normalize('NFKC'));
  return matches && Boolean(storedHash);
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

async function wasUsedBefore(
  { db }: SystemContext,
  userId: number,
  password: string,
  history: number,
): Promise<boolean> {
  const old = await db
    .selectFrom('old_passwords')
    .select('password_hash')
    .where('user_id', '=', userId)
    .orderBy('id', 'desc')
    .limit(history)
    .execute();
  for (const { password_hash } of old) if (await passwordMatches(password_hash, password)) return true;
  return false;
}

/** As many are kept as the rules could ever ask for, so that raising the rule works at once. */
async function retirePassword({ db }: SystemContext, userId: number): Promise<void> {
  await sql`
    insert into old_passwords (user_id, password_hash)
    select user_id, password_hash from credentials where user_id = ${userId} and password_hash is not null
  `.execute(db);
  await sql`
    delete from old_passwords
    where id in (select id from old_passwords where user_id = ${userId} order by id desc offset ${PASSWORDS_KEPT})
  `.execute(db);
}

export async function forgetPasswordLinks({ db }: SystemContext, userId: number): Promise<void> {
  await db.deleteFrom('password_resets').where('user_id', '=', userId).execute();
}

export async function setPassword(ctx: SystemContext, userId: number, password: string): Promise<void> {
  const { min_length, history } = await passwordSettings.read(ctx);
  if (password.length < min_length) refuse(`Use at least ${min_length} characters`, 'password');
  if (await isCurrentPassword(ctx, userId, password))
    refuse('Choose a password other than the current one', 'password');

  if (await wasUsedBefore(ctx, userId, password, history))
    refuse('You have used this password lately. Choose another', 'password');

  await retirePassword(ctx, userId);
  const columns = { password_hash: await hashPassword(password), password_changed_at: ctx.now.toISOString() };
  await ctx.db
    .insertInto('credentials')
    .values({ user_id: userId, ...columns })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(columns))
    .execute();
  await forgetPasswordLinks(ctx, userId);
  await recordActivity(ctx, userId, 'change password');
}

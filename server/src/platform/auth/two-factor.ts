import { randomInt } from 'node:crypto';
import { Secret, TOTP } from 'otpauth';
import type { Context, SystemContext } from '../context';
import { refuse } from '../errors';
import { endSessionsOf } from './sessions';
import { recordActivity } from './user-activity';

const STEP_MS = 30_000;
const RECOVERY_CODES = 10;
const RECOVERY_ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

/** SHA-1, 6 digits and 30 seconds: the only choice that every authenticator app reads correctly. */
const totpFor = (secret: string, label = ''): TOTP => new TOTP({ issuer: 'Precinct', label, secret });

const plain = (code: string): string => code.toLowerCase().replace(/[\s-]/g, '');

export async function startEnrolment({
  db,
  actor,
  services,
}: Context): Promise<{ secret: string; otpauth_url: string }> {
  const secret = new Secret({ size: 20 }).base32;
  const started = await db
    .updateTable('credentials')
    .set({ pending_totp_secret: services.secrets.encrypt(secret) })
    .where('user_id', '=', actor.id)
    .where('totp_secret', 'is', null)
    .returning('user_id')
    .executeTakeFirst();
  if (!started)
    refuse('Two-factor authentication is already on. Switch it off before you set up another phone');
  const { email } = await db
    .selectFrom('users')
    .select('email')
    .where('id', '=', actor.id)
    .executeTakeFirstOrThrow();
  return { secret, otpauth_url: totpFor(secret, email).toString() };
}

/** Accepts a code from one step either side of now, once. Returns the stored secret that it matched. */
export async function spendCode(
  ctx: Context,
  code: string,
  column: 'totp_secret' | 'pending_totp_secret',
): Promise<string> {
  const { db, actor, now, services } = ctx;
  const stored = await db
    .selectFrom('credentials')
    .selectAll()
    .where('user_id', '=', actor.id)
    .forUpdate()
    .executeTakeFirstOrThrow();
  const secret = stored[column] ?? refuse('Scan the QR code with an authenticator app first');
  const token = plain(code);
  const drift = /^\d{6}$/.test(token)
    ? totpFor(services.secrets.decrypt(secret)).validate({ token, timestamp: now.getTime(), window: 1 })
    : null;
  if (drift === null) refuse('That code is wrong. Enter the 6 digits that your app shows now', 'code');

  const step = Math.floor(now.getTime() / STEP_MS) + drift;
  if (step <= (stored.last_totp_step ?? 0)) refuse('That code has been used. Wait for the next one', 'code');
  await db.updateTable('credentials').set({ last_totp_step: step }).where('user_id', '=', actor.id).execute();
  return secret;
}

function newRecoveryCode(): string {
  const half = (): string =>
    Array.from({ length: 5 }, () => RECOVERY_ALPHABET[randomInt(RECOVERY_ALPHABET.length)]).join('');
  return `${half()}-${half()}`;
}

const recoveryHash = ({ services }: Context, code: string): string =>
  services.secrets.sign(`recovery ${plain(code)}`);

export async function confirmEnrolment(ctx: Context, code: string, sessionId: number): Promise<string[]> {
  const { db, actor } = ctx;
  const secret = await spendCode(ctx, code, 'pending_totp_secret');
  await db
    .updateTable('credentials')
    .set({ totp_secret: secret, pending_totp_secret: null })
    .where('user_id', '=', actor.id)
    .execute();
  const codes = Array.from({ length: RECOVERY_CODES }, newRecoveryCode);
  await db
    .insertInto('recovery_codes')
    .values(codes.map((one) => ({ user_id: actor.id, code_hash: recoveryHash(ctx, one) })))
    .execute();
  // Another session would get 403 from now on, so it might as well end cleanly.
  await endSessionsOf(ctx, actor.id, sessionId);
  await recordActivity(ctx, ctx.actor.id, 'switch on two-factor');
  return codes;
}

export async function spendRecoveryCode(ctx: Context, code: string): Promise<void> {
  const spent = await ctx.db
    .deleteFrom('recovery_codes')
    .where('user_id', '=', ctx.actor.id)
    .where('code_hash', '=', recoveryHash(ctx, code))
    .returning('user_id')
    .executeTakeFirst();
  if (!spent) refuse('That recovery code is wrong, or has been used', 'code');
  await recordActivity(ctx, ctx.actor.id, 'use recovery code');
}

export async function recoveryCodesLeft({ db, actor }: Context): Promise<number> {
  const codes = await db
    .selectFrom('recovery_codes')
    .select('user_id')
    .where('user_id', '=', actor.id)
    .execute();
  return codes.length;
}

export async function forgetTwoFactor({ db }: SystemContext, userId: number): Promise<void> {
  const cleared = { totp_secret: null, pending_totp_secret: null, last_totp_step: null };
  await db.updateTable('credentials').set(cleared).where('user_id', '=', userId).execute();
  await db.deleteFrom('recovery_codes').where('user_id', '=', userId).execute();
  await db.updateTable('sessions').set({ two_factor_passed: false }).where('user_id', '=', userId).execute();
}

export async function switchOffTwoFactor(ctx: Context): Promise<void> {
  await forgetTwoFactor(ctx, ctx.actor.id);
  await recordActivity(ctx, ctx.actor.id, 'switch off two-factor');
}

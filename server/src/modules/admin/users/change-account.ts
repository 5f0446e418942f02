import type { ParsedInputOf } from '@precinct/shared-api';
import type { usersApi } from '@precinct/shared-api/admin';
import { type UserRow } from '@precinct/shared-api/admin';
import {
  audit,
  type Context,
  endSessionsOf,
  forgetOldEmail,
  forgetTwoFactor,
  queueMail,
  refuse,
  unlockAccount,
  updateRecord,
} from '../../../platform';
import { dutiesOf, lockAccount, requireNoMoreThanActor } from './account-reach';
import { checkCompany, mailInvitation } from './invite-user';

type Key = { id: number };

/** Whoever reads mail at the new address can take the account, and whoever read it at the old one loses it. */
async function followNewEmail(
  ctx: Context,
  before: UserRow,
  email: string,
  keptSessionId: number,
): Promise<void> {
  await requireNoMoreThanActor(ctx, before, 'email');
  await forgetOldEmail(ctx, before.id, keptSessionId);
  if (before.status === 'Invited') return mailInvitation(ctx, { ...before, email });
  await queueMail(ctx, {
    to: before.email,
    subject: 'Your Precinct address has changed',
    body: `Hello ${before.name},\n\n${ctx.actor.name} has changed the address that you sign in with to ${email}. If you did not expect this, tell your administrator.`,
  });
}

export async function updateUser(
  ctx: Context,
  input: ParsedInputOf<typeof usersApi.update>,
  keptSessionId = 0,
): Promise<void> {
  const { id, version, organisation_id, ...details } = input;
  const before = await lockAccount(ctx, { id, version }, 'users:update');
  if (organisation_id !== before.organisation_id) {
    await checkCompany(ctx, organisation_id, before.kind);
    if (before.kind === 'supplier' && (await dutiesOf(ctx, id)).length > 0)
      refuse(`Remove their duties for ${before.organization} first`, 'organisation_id');
  }
  if (before.mfa_required && !details.mfa_required) await lockAccount(ctx, { id }, 'users:allow_modify_mfa');
  await updateRecord(ctx, 'users', { id }, { ...details, organization_id: organisation_id });
  if (details.email !== before.email) await followNewEmail(ctx, before, details.email, keptSessionId);
}

export async function inviteAgain(ctx: Context, { id }: Key): Promise<void> {
  const user = await lockAccount(ctx, { id }, 'users:update');
  if (user.status !== 'Invited')
    refuse(`The user is ${user.status}. They can ask for a new password on the sign-in page`);
  await mailInvitation(ctx, user);
  await audit(ctx, [{ action: 'invite again', table: 'users', id }]);
}

export async function unlockUser(ctx: Context, { id }: Key): Promise<void> {
  const user = await lockAccount(ctx, { id }, 'users:update');
  if (user.status !== 'Locked') refuse('The account is not locked');
  await unlockAccount(ctx, user.email);
  await audit(ctx, [{ action: 'unlock', table: 'users', id }]);
}

export async function resetTwoFactor(ctx: Context, { id }: Key): Promise<void> {
  if (id === ctx.actor.id) refuse('Change your own phone on your profile');
  const user = await lockAccount(ctx, { id }, 'users:allow_modify_mfa');
  await requireNoMoreThanActor(ctx, user);
  if (!user.microsoft2fa_enable) refuse('The user has not set up two-factor authentication');
  await forgetTwoFactor(ctx, id);
  await endSessionsOf(ctx, id);
  await audit(ctx, [{ action: 'reset two-factor', table: 'users', id }]);
  await queueMail(ctx, {
    to: user.email,
    subject: 'Your two-factor authentication was reset',
    body: `Hello ${user.name},\n\n${ctx.actor.name} has removed your phone and recovery codes from Precinct. If you did not ask for this, tell your administrator.`,
  });
}

import type { Permission } from '@precinct/shared-api';
import type { UserRow } from '@precinct/shared-api/admin';
import { sql } from 'kysely';
import {
  type Context,
  holds,
  loadActor,
  lockRecord,
  refuse,
  type SystemContext,
  whyNotForInstallation,
} from '../../../platform';
import { type HeldRole, holdsAll, PERMISSIONS } from '../roles/held-role';
import { requireUser } from './user-list';

export const BEYOND_REACH = 'The user also has duties that you do not administer';

export function dutiesOf({ db }: SystemContext, userId: number): Promise<HeldRole[]> {
  return db
    .selectFrom('user_duties as duty')
    .innerJoin('roles', 'roles.id', 'duty.role_id')
    .leftJoin('properties', 'properties.id', 'duty.property_id')
    .select(['duty.contract_id', 'properties.lft', PERMISSIONS.as('permissions')])
    .where('user_id', '=', userId)
    .orderBy('duty.id')
    .execute();
}

/** An account spans contracts, so changing it takes the permission on every one of its duties. */
export async function whyNotAccount(
  ctx: Context,
  user: UserRow,
  permission: Permission,
): Promise<string | undefined> {
  const { actor } = ctx;
  if (actor.isSuper) return undefined;
  if (user.id === actor.id) return 'You cannot change your own account here';
  if (user.is_super) return 'Only a super user can change a super user';
  const duties = await dutiesOf(ctx, user.id);
  if (duties.length === 0 || !holds(actor, permission)) return whyNotForInstallation(actor, permission);
  return duties.every((duty) => holdsAll(actor, { ...duty, permissions: [permission] }))
    ? undefined
    : BEYOND_REACH;
}

export async function lockAccount(
  ctx: Context,
  key: { id: number; version?: number },
  permission: Permission,
): Promise<UserRow> {
  const reason = await whyNotAccount(ctx, await requireUser(ctx, key.id), permission);
  if (reason) refuse(reason);
  await lockRecord(ctx, 'users', key);
  return requireUser(ctx, key.id);
}

/** For a change that could let the actor sign in as the user, and so gain whatever the user holds. */
export async function requireNoMoreThanActor(ctx: Context, user: UserRow, field?: string): Promise<void> {
  if (!(await dutiesOf(ctx, user.id)).every((duty) => holdsAll(ctx.actor, duty)))
    refuse('The user has permissions that you do not hold. Ask an administrator who holds them', field);
}

/** Whatever could leave no super user takes this lock first, so that two cannot remove each other at once. */
export async function lockSuperUsers(ctx: Context): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('super users'))`.execute(ctx.db);
  const current = await loadActor(ctx.db, ctx.actor.id);
  if (!current || (ctx.actor.isSuper && !current.isSuper))
    refuse('Your account has just been changed. Reload the page');
}

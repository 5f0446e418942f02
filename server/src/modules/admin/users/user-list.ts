import type { Permission } from '@precinct/shared-api';
import { userKindNames, type UserRow, usersApi } from '@precinct/shared-api/admin';
import { type RawBuilder, sql } from 'kysely';
import {
  type Actor,
  addressOf,
  atProperty,
  authorizeForInstallation,
  type Condition,
  type Context,
  defineList,
  given,
  isLocked,
  scope,
  whyNotForInstallation,
} from '../../../platform';

/** Of `user_duties as duty` joined to `users`: the duties where the actor holds the permission. */
export function dutiesWhere(actor: Actor, permission: Permission): Condition {
  return scope(actor, permission, {
    contract: 'duty.contract_id',
    subtree: atProperty('duty.property_id'),
    supplier: 'users.organization_id',
  });
}

export const seesAllUsers = (actor: Actor): boolean =>
  !whyNotForInstallation(actor, 'users:allow_show_all_users');

/** Of `users`. A user is in scope when one of their duties is. */
export function userScope(actor: Actor, all = false): Condition {
  if (all) authorizeForInstallation(actor, 'users:allow_show_all_users');
  return all || actor.isSuper
    ? sql<boolean>`true`
    : sql<boolean>`exists (select from user_duties duty where duty.user_id = users.id and ${dutiesWhere(actor, 'users:read')})`;
}

const KIND_NAME = sql<UserRow['kind_name']>`${JSON.stringify(userKindNames)}::jsonb ->> users.kind`;

export function userRows(ctx: Context, ...conditions: Condition[]): RawBuilder<UserRow> {
  return sql<UserRow>`(
    select users.*, users.organization_id as organisation_id, organizations.name as organization, ${KIND_NAME} as kind_name,
      credentials.last_sign_in_at, credentials.totp_secret is not null as microsoft2fa_enable,
      ${addressOf('user_id', 'users.id', 'is_mailing')} as address_line,
      case
        when not users.active then 'Deactivated'
        when credentials.user_id is null then 'Invited'
        when ${isLocked(ctx)} then 'Locked'
        else 'Active'
      end as status,
      case when users.is_super then 'Super user' else (
        select string_agg(distinct roles.name, ', ') from user_duties duty join roles on roles.id = duty.role_id
        where duty.user_id = users.id and ${dutiesWhere(ctx.actor, 'users:read')}
      ) end as role_names
    from users
    join organizations on organizations.id = users.organization_id
    left join credentials on credentials.user_id = users.id
    where ${sql.join(conditions, sql` and `)}
  )`;
}

export const userList = defineList(usersApi.list, (ctx, { all, kind, organization_id }) =>
  userRows(
    ctx,
    userScope(ctx.actor, all),
    given('users.kind', kind),
    given('users.organization_id', organization_id),
  ),
);

export const requireUser = (ctx: Context, id: number): Promise<UserRow> =>
  userList.one(ctx, { id, all: seesAllUsers(ctx.actor) });

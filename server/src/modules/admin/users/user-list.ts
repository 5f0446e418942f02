import type { Permission } from '@precinct/shared-api';
import { type User, type UserRow, usersApi } from '@precinct/shared-api/admin';
import { sql } from 'kysely';
import { type Actor, atProperty, type Condition, type Context, defineList, scope } from '../../../platform';

/** Of `user_duties as duty` joined to `users`: the duties where the actor holds the permission. */
export function dutiesWhere(actor: Actor, permission: Permission): Condition {
  return scope(actor, permission, {
    contract: 'duty.contract_id',
    subtree: atProperty('duty.property_id'),
    supplier: 'users.organization_id',
  });
}

/** A user is in scope when one of their duties is. */
export const userList = defineList(usersApi.list, ({ db, actor }) => {
  const duties = sql`
    user_duties duty join roles on roles.id = duty.role_id
    where duty.user_id = users.id and ${dutiesWhere(actor, 'users:read')}`;
  return db
    .selectFrom('users')
    .innerJoin('organizations', 'organizations.id', 'users.organization_id')
    .leftJoin('credentials', 'credentials.user_id', 'users.id')
    .selectAll('users')
    .select([
      'organizations.name as organization',
      'credentials.last_sign_in_at',
      sql<boolean>`credentials.totp_secret is not null`.as('microsoft2fa_enable'),
      sql<UserRow['status']>`case when users.active then 'Active' else 'Deactivated' end`.as('status'),
      sql<string | null>`(select string_agg(distinct roles.name, ', ') from ${duties})`.as('role_names'),
      sql<UserRow['kind_name']>`case users.kind
        when 'client' then 'Client staff' when 'supplier' then 'Supplier staff'
        when 'fm-officer' then 'FM officer' else 'Tenant' end`.as('kind_name'),
    ])
    .$if(!actor.isSuper, (query) => query.where(sql<boolean>`exists (select from ${duties})`));
});

export async function userDetail(ctx: Context, { id }: { id: number }): Promise<User> {
  const user = await userList.one(ctx, { id });
  const duties = await ctx.db
    .selectFrom('user_duties as duty')
    .innerJoin('users', 'users.id', 'duty.user_id')
    .innerJoin('contracts', 'contracts.id', 'duty.contract_id')
    .innerJoin('roles', 'roles.id', 'duty.role_id')
    .leftJoin('properties', 'properties.id', 'duty.property_id')
    .select([
      'duty.id',
      'contracts.name as contract_name',
      'roles.name as role_name',
      'root_path as location_name',
    ])
    .where('duty.user_id', '=', id)
    .where(dutiesWhere(ctx.actor, 'users:read'))
    .orderBy('contracts.name')
    .execute();
  return { ...user, duties };
}

import { type Permission, permissionsInForce } from '@precinct/shared-api';
import type { UserKind } from '@precinct/shared-api/session';
import { sql } from 'kysely';
import type { Db } from '../db/tables';

/** One duty: a role on a contract, perhaps only within a location subtree. */
export interface Grant {
  contractId: number;
  contractName: string;
  roleId: number;
  roleName: string;
  locationName: string | null;
  /** The key of the subtree's root, which every key beneath it starts with. Null: the whole contract. */
  lft: string | null;
  permissions: Permission[];
}

export interface Actor {
  id: number;
  name: string;
  organizationId: number;
  kind: UserKind;
  isSuper: boolean;
  isSupplier: boolean;
  grants: Grant[];
  /** Set when a program calls. `id` is then the user who created its token. */
  appToken?: { id: number; remote: string | null };
}

/** Works for the agent or the client, and not for a supplier or as a tenant. */
export const isStaff = (actor: Actor): boolean =>
  actor.isSuper || (!actor.isSupplier && actor.kind !== 'tenant');

/** Just above every key that starts with `lft`. */
export const rgtOf = (lft: string): string => `${lft}~`;

/** Read on every request, so that a changed role or a deactivation takes effect on the next one. */
export async function loadActor(db: Db, userId: number): Promise<Actor | undefined> {
  const user = await db
    .selectFrom('users')
    .innerJoin('organizations', 'organizations.id', 'users.organization_id')
    .select(['users.id', 'users.name', 'users.kind', 'users.organization_id as organizationId'])
    .select(['users.is_super as isSuper', 'organizations.is_supplier as isSupplier'])
    .where('users.id', '=', userId)
    .where('users.active', '=', true)
    .where('organizations.active', '=', true)
    .executeTakeFirst();
  if (!user) return undefined;

  const grants = await db
    .selectFrom('user_duties as duty')
    .innerJoin('contracts', 'contracts.id', 'duty.contract_id')
    .innerJoin('roles', 'roles.id', 'duty.role_id')
    .leftJoin('properties', 'properties.id', 'duty.property_id')
    .select(['contracts.id as contractId', 'contracts.name as contractName', 'roles.id as roleId'])
    .select(['roles.name as roleName', 'properties.root_path as locationName', 'properties.lft'])
    .select(
      sql<Permission[]>`array(select permission from role_permissions where role_id = roles.id)`.as(
        'permissions',
      ),
    )
    .where('duty.user_id', '=', userId)
    .orderBy('duty.id')
    .execute();
  return {
    ...user,
    grants: grants.map((grant) => ({ ...grant, permissions: permissionsInForce(grant.permissions) })),
  };
}

/** For an operation that has just changed the actor's own duties. */
export async function reloadActor<C extends { db: Db; actor: Actor }>(ctx: C): Promise<C> {
  return { ...ctx, actor: (await loadActor(ctx.db, ctx.actor.id)) ?? ctx.actor };
}

import { type Permission, permissionsInForce } from '@precinct/shared-api';
import type { UserKind } from '@precinct/shared-api/session';
import { type Expression, type RawBuilder, sql } from 'kysely';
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

/** An active user with their duties, as one JSON value, so that it can ride in the query that finds a session. */
export const storedActor = (userId: Expression<unknown>): RawBuilder<Actor | null> => sql`(
  select json_build_object(
    'id', person.id, 'name', person.name, 'kind', kind, 'organizationId', organization_id, 'isSuper', is_super, 'isSupplier', is_supplier,
    'grants', array(
      select json_build_object(
        'contractId', contracts.id, 'contractName', contracts.name, 'roleId', roles.id, 'roleName', roles.name,
        'locationName', root_path, 'lft', lft,
        'permissions', array(select permission from role_permissions where role_id = roles.id)
      )
      from user_duties duty
      join contracts on contracts.id = duty.contract_id
      join roles on roles.id = duty.role_id
      left join properties on properties.id = duty.property_id
      where duty.user_id = person.id
      order by duty.id
    )
  )
  from users person join organizations on organizations.id = organization_id
  where person.id = ${userId} and person.active and organizations.active
)`;

export const actorOf = (stored: Actor): Actor => ({
  ...stored,
  grants: stored.grants.map((grant) => ({ ...grant, permissions: permissionsInForce(grant.permissions) })),
});

/** Read on every request, so that a changed role or a deactivation takes effect on the next one. */
export async function loadActor(db: Db, userId: number): Promise<Actor | undefined> {
  const { actor } = await db.selectNoFrom(storedActor(sql.val(userId)).as('actor')).executeTakeFirstOrThrow();
  return actor ? actorOf(actor) : undefined;
}

/** For an operation that has just changed the actor's own duties. */
export async function reloadActor<C extends { db: Db; actor: Actor }>(ctx: C): Promise<C> {
  return { ...ctx, actor: (await loadActor(ctx.db, ctx.actor.id)) ?? ctx.actor };
}

import { type Permission, setsUpEstate } from '@precinct/shared-api';
import { rolesApi } from '@precinct/shared-api/admin';
import type { UserKind } from '@precinct/shared-api/session';
import { sql } from 'kysely';
import {
  type Actor,
  changesTo,
  type Context,
  defineList,
  defineResource,
  holds,
  inInstallation,
  isStaff,
  refuse,
  type Route,
  route,
  saveRecord,
  whyNotForInstallation,
} from '../../../platform';
import { PERMISSIONS } from './held-role';
import { permissionMatrix, roleFlags } from './permission-matrix';
import { differing, setPermissions } from './set-permissions';

const MODULE_WORDS = JSON.stringify(
  permissionMatrix
    .flatMap(({ modules }) =>
      modules.flatMap(({ key, label, actions, allowances, restrictions }) =>
        [
          ...actions.map((action) => ({
            key: `${key}:${action}`,
            label: action === 'read' ? 'view' : action,
          })),
          ...allowances,
          ...restrictions,
        ].map((flag) => ({ permission: flag.key, module: label, words: flag.label.toLowerCase() })),
      ),
    )
    .map((flag, place) => ({ ...flag, place })),
);

const roleList = defineList(rolesApi.list, ({ db, actor }) =>
  db
    .selectFrom('roles')
    .selectAll()
    .select([
      PERMISSIONS.as('permissions'),
      sql<number>`(select count(*) from role_permissions where role_id = roles.id)`.as('permission_count'),
      sql<number>`(select count(distinct user_id) from user_duties where role_id = roles.id)`.as(
        'user_count',
      ),
      sql<string | null>`(
        select string_agg(module || ': ' || words, '; ' order by place) from (
          select module, string_agg(words, ', ' order by place) as words, min(place) as place
          from jsonb_to_recordset(${MODULE_WORDS}) as flags(permission text, module text, words text, place int)
          join role_permissions using (permission) where role_id = roles.id group by split_part(permission, ':', 1), module
        ) modules
      )`.as('summary'),
    ])
    .where(sql.lit(isStaff(actor))),
);

interface Use {
  contract_id: number;
  kind: UserKind;
}

function usesOf({ db }: Context, roleId: number): Promise<Use[]> {
  return db
    .selectFrom('user_duties')
    .innerJoin('users', 'users.id', 'user_duties.user_id')
    .select(['contract_id', 'kind'])
    .distinct()
    .where('role_id', '=', roleId)
    .execute();
}

/** A change reaches every contract where the role is given, so the actor must hold the permission on each. */
function holdsWhereUsed(actor: Actor, permission: Permission, uses: Use[]): boolean {
  return (
    !whyNotForInstallation(actor, permission) &&
    uses.every(({ contract_id }) => holds(actor, permission, { contract_id }))
  );
}

const mayChange = (actor: Actor, key: string, uses: Use[]): boolean =>
  (roleFlags.get(key)?.takes ?? []).every((permission) => holdsWhereUsed(actor, permission, uses));

function whyLocked(actor: Actor, uses: Use[]): string | undefined {
  if (holdsWhereUsed(actor, 'roles:update', uses)) return undefined;
  return (
    whyNotForInstallation(actor, 'roles:update') ??
    'This role is also given on contracts where you may not change roles. Clone it instead'
  );
}

function checkFlags(actor: Actor, before: string[], after: string[], uses: Use[]): void {
  for (const key of differing(before, after)) {
    const isAdded = after.includes(key);
    const flag = roleFlags.get(key);
    if (isAdded && !flag) refuse(`There is no permission "${key}"`, 'permissions');
    if (!mayChange(actor, key, uses))
      refuse(
        `You cannot give or take "${flag?.label}", because you do not hold it wherever this role is given`,
        'permissions',
      );
    if (
      isAdded &&
      setsUpEstate(key as Permission) &&
      uses.some(({ kind }) => kind === 'supplier' || kind === 'tenant')
    )
      refuse(
        `"${flag?.label}" is for the estate's own staff, and this role is given to supplier staff or tenants`,
        'permissions',
      );
  }
}

export const roles = defineResource(rolesApi, {
  table: 'roles',
  list: roleList,
  locate: inInstallation,
  async detail(ctx, role) {
    const uses = await usesOf(ctx, role.id);
    const why_locked = whyLocked(ctx.actor, uses) ?? null;
    return {
      ...role,
      why_locked,
      changeable: why_locked ? [] : [...roleFlags.keys()].filter((key) => mayChange(ctx.actor, key, uses)),
    };
  },
  async save(ctx, { permissions, ...details }, before) {
    const uses = before ? await usesOf(ctx, before.id) : [];
    const reason = before && whyLocked(ctx.actor, uses);
    if (reason) refuse(reason);
    const had = before?.permissions ?? [];
    checkFlags(ctx.actor, had, permissions ?? had, uses);
    const isRenamed = !before || Object.keys(changesTo(before, details)).length > 0;
    // The version moves either way, but a change of permissions alone is one audit entry.
    const role = isRenamed
      ? await saveRecord(ctx, 'roles', details, before)
      : await ctx.db
          .updateTable('roles')
          .set({ version: before.version + 1 })
          .where('id', '=', before.id)
          .returningAll()
          .executeTakeFirstOrThrow();
    await setPermissions(ctx, role, had, permissions ?? had);
    return role;
  },
});

export const roleRoutes: Route[] = [
  ...roles.routes,
  route(rolesApi.clone, async (ctx, { id, name }) => {
    const { description, permissions } = await roleList.one(ctx, { id });
    return roles.create(ctx, {
      name,
      description,
      permissions: permissions.filter((key) => roleFlags.has(key)),
    });
  }),
  route(rolesApi.matrix, () => Promise.resolve(permissionMatrix)),
];

import { accessReportApi, type UserAccess } from '@precinct/shared-api/admin';
import { sql } from 'kysely';
import { defineList, given, type Route, route, whyNotForInstallation } from '../../../platform';
import { dutiesWhere } from '../users/user-list';
import { permissionMatrix } from './permission-matrix';

const MODULES = JSON.stringify(
  permissionMatrix
    .flatMap(({ title, modules }) => modules.map((module) => ({ ...module, section: title })))
    .map(({ key, label, section, actions, allowances }, place) => {
      const words = Object.fromEntries(allowances.map((one) => [one.key.slice(key.length + 1), one.label]));
      return { key, label, section, place, words, flags: [...actions, ...Object.keys(words)] };
    }),
);

const accessList = defineList(accessReportApi.list, ({ actor }, { contract_id, user_id }) => {
  const permission = 'users_access_report:read';
  // A row's id is made of its duty's or its super user's, and of its module's place.
  return sql<UserAccess>`(
    with modules as (
      select * from jsonb_to_recordset(${MODULES}) as given(key text, label text, section text, place int, words jsonb, flags text[])
    ), role_modules as (
      select role_id, split_part(permission, ':', 1) as key, array_agg(split_part(permission, ':', 2)) as flags
      from role_permissions group by 1, 2
    ), grants as (
      select duty.id::int8 * 2 as holder, user_id, contract_id, role_id, property_id, key,
        case when 'read_only' = any(flags) then array(select unnest(flags) intersect select 'read') else flags end as flags
      from user_duties duty join users on users.id = duty.user_id join role_modules using (role_id)
      where ${dutiesWhere(actor, permission)} and ${given('duty.contract_id', contract_id)}
      union all
      select users.id::int8 * 2 + 1, users.id, null, null, null, key, flags from users cross join modules
      where is_super and ${sql.lit(!whyNotForInstallation(actor, permission))}
    )
    select holder * 1000 + place as id, user_id, users.name as user_name, users.email, organizations.name as organization,
      users.active and organizations.active as active, grants.contract_id, role_id, properties.root_path as location_name,
      coalesce(contracts.name, 'Every contract') as contract_name, coalesce(roles.name, 'Super user') as role_name,
      section, label as module,
      'read' = any(grants.flags) as may_read, 'create' = any(grants.flags) as may_create,
      'update' = any(grants.flags) as may_update, 'delete' = any(grants.flags) as may_delete,
      (select string_agg(words ->> flag, '; ' order by flag) from unnest(grants.flags) flag) as allowances
    from grants
    join modules using (key)
    join users on users.id = user_id
    join organizations on organizations.id = users.organization_id
    left join contracts on contracts.id = grants.contract_id
    left join roles on roles.id = role_id
    left join properties on properties.id = property_id
    where ${given('user_id', user_id)}
  )`;
});

export const accessReportRoutes: Route[] = [
  route(accessReportApi.list, accessList.page),
  // An export reads after its handler has returned, when a transaction would be over.
  route(accessReportApi.export, accessList.export),
];

import { type ParsedInputOf, permissionsFor } from '@precinct/shared-api';
import { dutiesApi, dutyModules, type UserDuty } from '@precinct/shared-api/admin';
import { type Expression, sql } from 'kysely';
import { atProperty, type Context, defineList, given, scope } from '../../../platform';
import { type HeldRole, PERMISSIONS } from '../roles/held-role';

type DutyRow = UserDuty & HeldRole;

export function dutyRows(
  { db, actor }: Context,
  params: ParsedInputOf<typeof dutiesApi.list>,
): Expression<DutyRow> {
  const columns = {
    contract: 'duty.contract_id',
    subtree: atProperty('duty.property_id'),
    supplier: 'users.organization_id',
  };
  const kinds = Object.entries(dutyModules).map(
    ([kind, module]) =>
      sql`(users.kind = ${kind} and ${scope(actor, permissionsFor(['user_duty', module], 'read'), columns)})`,
  );
  return db
    .selectFrom('user_duties as duty')
    .innerJoin('users', 'users.id', 'duty.user_id')
    .innerJoin('organizations', 'organizations.id', 'users.organization_id')
    .innerJoin('contracts', 'contracts.id', 'duty.contract_id')
    .innerJoin('roles', 'roles.id', 'duty.role_id')
    .leftJoin('properties', 'properties.id', 'duty.property_id')
    .selectAll('duty')
    .select(['users.name as user_name', 'users.email', 'users.phone', 'users.kind', 'users.active'])
    .select([
      'users.organization_id',
      'organizations.name as organization',
      'contracts.name as contract_name',
    ])
    .select(['roles.name as role_name', 'properties.lft', 'properties.root_path as location_name'])
    .select([
      PERMISSIONS.as('permissions'),
      sql<string | null>`(
        select string_agg(teams.name, ', ' order by teams.name) from teams join team_members on team_id = teams.id
        where team_members.user_id = users.id and teams.contract_id = duty.contract_id
      )`.as('teams'),
    ])
    .where(sql<boolean>`(${sql.join(kinds, sql` or `)})`)
    .where(given('duty.contract_id', params.contract_id))
    .where(given('users.kind', params.kind))
    .where(given('users.organization_id', params.organization_id))
    .where(given('duty.user_id', params.user_id))
    .where(given('duty.role_id', params.role_id));
}

export const dutyList = defineList(dutiesApi.list, dutyRows);

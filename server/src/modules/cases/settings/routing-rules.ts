import type { Option } from '@precinct/shared-api';
import { routingRulesApi } from '@precinct/shared-api/cases';
import { sql } from 'kysely';
import {
  defineList,
  defineResource,
  inContract,
  readable,
  refuse,
  requireContract,
  requireReferences,
  type Route,
  saveRecord,
  staffLookup,
} from '../../../platform';
import { calendarOf } from '../../contracts';
import { staffWith } from '../route-case';

export const routingRules = defineResource(routingRulesApi, {
  table: 'routing_rules',
  locate: inContract,
  list: defineList(routingRulesApi.list, ({ db, actor }, params) =>
    db
      .selectFrom('routing_rules')
      .innerJoin('contracts', 'contracts.id', 'routing_rules.contract_id')
      .innerJoin('roles', 'roles.id', 'routing_rules.role_id')
      .leftJoin('properties', 'properties.id', 'routing_rules.property_id')
      .leftJoin('service_categories as category', 'category.id', 'routing_rules.service_category_id')
      .leftJoin('operating_hours as hours', 'hours.id', 'routing_rules.operating_hour_id')
      .leftJoin('users', 'users.id', 'routing_rules.user_id')
      .selectAll('routing_rules')
      .select(['contracts.name as contract_name', 'root_path', 'category.path as service_category_name'])
      .select(['hours.name as operating_hours', 'roles.name as role_name', 'users.name as user_name'])
      .where(readable(actor, routingRulesApi, 'routing_rules', params)),
  ),
  async save(ctx, input, before) {
    const { contract_id, role_id, user_id, property_id } = input;
    await requireReferences(ctx, contract_id, input, {
      property_id: 'properties',
      service_category_id: 'service_categories',
    });
    await calendarOf(ctx, await requireContract(ctx, contract_id), input.operating_hour_id);
    const mayUpdate = await ctx.db
      .selectFrom('role_permissions')
      .select('role_id')
      .where((where) => where.and({ role_id, permission: 'case_management:update' }))
      .executeTakeFirst();
    if (!mayUpdate) refuse('Choose a role that may update cases', 'role_id');
    const holders = staffWith(
      ctx.db,
      'case_management:update',
      { contract_id, property_id: property_id ?? undefined },
      role_id,
    );
    if (user_id && !(await holders.where('id', '=', user_id).executeTakeFirst()))
      refuse('Choose someone who has a duty with this role here', 'user_id');
    return saveRecord(ctx, 'routing_rules', input, before);
  },
});

export const routingRuleRoutes: Route[] = [
  ...routingRules.routes,
  staffLookup(
    routingRulesApi.roles,
    () => sql<Option & { contract_id: null }>`(
      select id, name, null as detail, null::int as contract_id from roles
      where id in (select role_id from role_permissions where permission = 'case_management:update')
    )`,
    { withMasters: true },
  ),
];

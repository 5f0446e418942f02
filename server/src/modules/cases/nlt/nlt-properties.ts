import type { ParsedInputOf, Permission } from '@precinct/shared-api';
import { nltContractsApi, nltPropertiesApi, openCaseStatuses } from '@precinct/shared-api/cases';
import { sql } from 'kysely';
import { anywhere, defineList, given, lookUp, readable, type Route, route, scope } from '../../../platform';
import { caseScope } from '../case-list';
import { centreOfficeAt } from './teams-for';

type Query = ParsedInputOf<typeof nltPropertiesApi.export>;

const propertyList = defineList(nltPropertiesApi.list, ({ db, actor }, { type, ...params }) =>
  db
    .selectFrom('properties')
    .innerJoin('contracts', 'contracts.id', 'properties.contract_id')
    .leftJoin('covered_sites as site', 'site.property_id', 'properties.id')
    .selectAll('properties')
    .select([
      'contracts.name as contract_name',
      centreOfficeAt(sql.ref<string>('properties.lft')).as('centre_office'),
      sql<boolean>`site.id is not null`.as('is_covered'),
      sql<number>`(
        select count(*)::int from cases join properties place on place.id = cases.property_id
        where place.lft >= properties.lft and place.lft < properties.lft || '~'
          and cases.status = any(${openCaseStatuses}) and ${caseScope(actor)}
      )`.as('open_cases'),
    ])
    .where(sql<boolean>`(is_use_nlt_case_module or site.id is not null)`)
    .where(given('properties.type', type === 'All' ? undefined : type))
    .where(readable(actor, { modules: ['nlt_property'] }, 'properties', params, 'properties.lft')),
);

const withType = <Input extends Query>(input: Input): Input => ({
  ...input,
  type: input.type ?? (input.filter?.type ? 'All' : 'Building'),
});

export const nltPropertyRoutes: Route[] = [
  route(nltPropertiesApi.list, (ctx, input) => propertyList.page(ctx, withType(input))),
  route(nltPropertiesApi.export, (ctx, input) => propertyList.export(ctx, withType(input))),

  route(nltContractsApi.search, (ctx, input) => {
    // An unknown permission is held nowhere, so it finds nothing.
    const permission = (input.permission as Permission | undefined) ?? 'any-duty';
    const contracts = ctx.db
      .selectFrom('contracts')
      .select(['id', 'name', 'code as detail'])
      .where('is_use_nlt_case_module', '=', true)
      .where(scope(ctx.actor, permission, { contract: 'id', subtree: anywhere }));
    return lookUp(ctx, contracts, input);
  }),
];

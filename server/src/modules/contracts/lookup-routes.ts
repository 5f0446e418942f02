import { type Permission, wallClock } from '@precinct/shared-api';
import { contractLookups } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  anywhere,
  given,
  locationScope,
  lookUp,
  notFound,
  requireContract,
  type Route,
  route,
  scope,
} from '../../platform';
import { clientCompanies } from './client-contracts/client-companies';
import { ratesOn } from './rates/rates-on';
import { isOffered } from './service-categories/category-list';
import { requireSupplier } from './suppliers/require-supplier';

export const lookupRoutes: Route[] = [
  route(contractLookups.contracts, (ctx, input) => {
    // An unknown permission is held nowhere, so it finds nothing.
    const permission = ((input.for_work ?? input.permission) as Permission | undefined) ?? 'any-duty';
    const contracts = ctx.db
      .selectFrom('contracts')
      .select(['id', 'name', 'code as detail', 'time_zone'])
      .where(
        scope(ctx.actor, permission, { contract: 'id', subtree: anywhere, supplier: 'all', tenant: 'all' }),
      )
      .where(given('client_id', input.company_id))
      .where(given('kind', input.kind))
      .$if(input.for_work !== undefined, (query) => query.where('status', '=', 'Active'));
    return lookUp(ctx, contracts, input);
  }),

  route(contractLookups.clients, (ctx, input) => lookUp(ctx, clientCompanies(ctx), input)),

  route(contractLookups.properties, async (ctx, input) => {
    await requireContract(ctx, input.contract_id);
    const properties = ctx.db
      .selectFrom('properties')
      .leftJoin('properties as parent', 'parent.id', 'properties.parent_id')
      .select(['properties.id', 'properties.name'])
      .select(
        sql<
          string | null
        >`nullif(concat_ws(' · ', parent.root_path, properties.postal_code, properties.code), '')`.as(
          'detail',
        ),
      )
      .select(sql<string>`concat_ws(' ', properties.street_no, properties.street_name)`.as('keywords'))
      .where('properties.contract_id', '=', input.contract_id)
      .where(locationScope(ctx.actor, 'any-duty'));
    return lookUp(ctx, properties, input, ['keywords']);
  }),

  route(contractLookups.suppliers, async (ctx, input) => {
    await requireContract(ctx, input.contract_id);
    const suppliers = ctx.db
      .selectFrom('vendor_linkings as link')
      .innerJoin('organizations', 'organizations.id', 'link.supplier_id')
      .select(['organizations.id', 'name', 'uen as detail'])
      .where('contract_id', '=', input.contract_id)
      .where('link.active', '=', true)
      .where('organizations.active', '=', true)
      .where(
        scope(ctx.actor, 'any-duty', { contract: 'contract_id', subtree: anywhere, supplier: 'supplier_id' }),
      );
    return lookUp(ctx, suppliers, input);
  }),

  route(contractLookups.serviceCategories, async (ctx, input) => {
    await requireContract(ctx, input.contract_id);
    const categories = ctx.db
      .selectFrom('service_categories as category')
      .leftJoin('service_categories as parent', 'parent.id', 'category.parent_id')
      .select(['category.id', 'category.name', 'parent.path as detail'])
      .where('category.contract_id', '=', input.contract_id)
      .$if(input.id === undefined, (query) => query.where(isOffered('category')));
    return lookUp(ctx, categories, input);
  }),

  route(contractLookups.rates, async (ctx, input) => {
    const { time_zone } = await requireContract(ctx, input.contract_id);
    if (ctx.actor.kind === 'tenant') notFound('rate');
    await requireSupplier(ctx, input.contract_id, input.supplier_id);
    return lookUp(
      ctx,
      ratesOn(ctx, { ...input, date: input.date ?? wallClock(ctx.now, time_zone).date }),
      input,
    );
  }),
];

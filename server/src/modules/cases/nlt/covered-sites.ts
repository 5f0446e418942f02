import type { BulkResult } from '@precinct/shared-api';
import { type CoveredSite, coveredSitesApi } from '@precinct/shared-api/cases';
import { sql } from 'kysely';
import {
  type Context,
  defineList,
  deleteRecords,
  readable,
  type Route,
  route,
  whyNotAllowed,
} from '../../../platform';

const SHARED_WITH_UNITS = [
  'building_number',
  'street_name',
  'building_name',
  'building_type',
  'site_type',
  'serving_cabinet',
  'centre_office',
  'building_status',
] as const;

/** A unit shows its building's details wherever it has none of its own. */
const siteList = defineList(coveredSitesApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('covered_sites as site')
    .innerJoin('contracts', 'contracts.id', 'site.contract_id')
    .innerJoin('properties', 'properties.id', 'site.property_id')
    .leftJoin('covered_sites as building', (join) =>
      join
        .onRef('building.contract_id', '=', 'site.contract_id')
        .onRef('building.postcode', '=', 'site.postcode')
        .on('building.unit_number', 'is', null),
    )
    .select(['site.id', 'site.contract_id', 'site.property_id', 'site.postcode', 'site.unit_number'])
    .select(['site.rejection', 'site.res_status', 'site.remarks', 'site.otc'])
    .select(['lft', 'contracts.name as contract_name'])
    .select(
      SHARED_WITH_UNITS.map((name) =>
        sql<string | null>`coalesce(${sql.id('site', name)}, ${sql.id('building', name)})`.as(name),
      ),
    )
    .where(readable(actor, { modules: ['nlt_property'] }, 'site', params, 'properties.lft')),
);

async function removeSites(ctx: Context, rows: CoveredSite[]): Promise<BulkResult> {
  const ids = rows.map(({ id }) => id);
  const units = await ctx.db
    .selectFrom('covered_sites')
    .select('id')
    .where(
      sql<boolean>`id != all(${ids}) and (contract_id, postcode) in (
        select contract_id, postcode from covered_sites where id = any(${ids}) and unit_number is null
      )`,
    )
    .execute();
  return deleteRecords(ctx, 'covered_sites', [...rows, ...units]);
}

export const coveredSiteRoutes: Route[] = [
  route(coveredSitesApi.list, siteList.page),
  route(coveredSitesApi.export, siteList.export),
  route(coveredSitesApi.delete, (ctx, input) =>
    siteList.bulk(ctx, input, {
      whyNot: (row) => whyNotAllowed(ctx.actor, 'nlt_property:delete', row),
      run: (rows) => removeSites(ctx, rows),
    }),
  ),
];

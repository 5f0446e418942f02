import { partLocationsApi } from '@precinct/shared-api/lifts';
import { sql } from 'kysely';
import { defineList, defineResource, inContract, readable, type Route, staffLookup } from '../../../platform';

export const partLocations = defineResource(partLocationsApi, {
  table: 'part_locations',
  locate: inContract,
  list: defineList(partLocationsApi.list, ({ db, actor }, params) =>
    db
      .selectFrom('part_locations')
      .innerJoin('contracts', 'contracts.id', 'part_locations.contract_id')
      .selectAll('part_locations')
      .select('contracts.name as contract_name')
      .where(readable(actor, partLocationsApi, 'part_locations', params)),
  ),
});

export const partLocationRoutes: Route[] = [
  ...partLocations.routes,
  staffLookup(partLocationsApi.search, (db) =>
    db
      .selectFrom('part_locations')
      .select(['id', 'name', 'contract_id', 'active', sql<string | null>`null::text`.as('detail')]),
  ),
];

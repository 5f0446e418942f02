import type { ParsedInputOf } from '@precinct/shared-api';
import { droneFacilitiesApi, type DroneFacility } from '@precinct/shared-api/drones';
import { sql } from 'kysely';
import { z } from 'zod';
import {
  type Actor,
  atProperty,
  authorize,
  type Condition,
  type Context,
  defineList,
  given,
  inTransaction,
  lockRecord,
  lookUp,
  type Place,
  refuse,
  requireLocation,
  type Route,
  route,
  scope,
  type Stored,
  updateRecord,
  whyNotAllowed,
  whyNotForInstallation,
} from '../../platform';
import { connectGaruda } from './garuda-client';
import { garudaId, storeFacilities } from './mirror';

/** About 15 m. Garuda wants an outline, and a property has only a point. */
const HALF_SIDE_DEGREES = 0.000135;
const STOREY_METRES = 3;

/** Of `drone_facilities as facility`. One that is linked to nothing could be anybody's. */
export function facilityScope(actor: Actor, contractId?: number): Condition {
  const linked = scope(actor, 'drone_inspection:read', {
    contract: 'facility.contract_id',
    subtree: atProperty('facility.property_id'),
  });
  return sql<boolean>`case when facility.property_id is null
    then ${sql.lit(!whyNotForInstallation(actor, 'drone_inspection:read'))}
    else ${linked} and ${given('facility.contract_id', contractId)} end`;
}

const INSPECTIONS = sql`drone_inspections where drone_facility_id = facility.id`;

export const facilityList = defineList(droneFacilitiesApi.list, ({ db, actor, now }, { contract_id }) =>
  db
    .selectFrom('drone_facilities as facility')
    .leftJoin('contracts', 'contracts.id', 'facility.contract_id')
    .leftJoin('properties', 'properties.id', 'facility.property_id')
    .selectAll('facility')
    .select(['contracts.name as contract_name', 'lft', 'root_path'])
    .select([
      sql<number>`(select count(*) from ${INSPECTIONS})`.as('inspection_count'),
      sql<boolean>`exists (select from ${INSPECTIONS} and job_id is not null)`.as('has_jobs'),
      sql<
        string | null
      >`(select max(starts_at) from ${INSPECTIONS} and starts_at <= ${now.toISOString()})`.as(
        'last_inspected_at',
      ),
    ])
    .where(facilityScope(actor, contract_id)),
);

export const placeOf = ({ contract_id, lft }: Pick<DroneFacility, 'contract_id' | 'lft'>): Place => ({
  contract_id: contract_id ?? 0,
  lft: lft ?? undefined,
});

/** If the link then fails, the facility shows as unlinked, and nothing is lost. */
async function makeFacility(ctx: Context, property: Stored<'properties'>): Promise<{ id: number }> {
  const { name, code, latitude: y, longitude: x, floors } = property;
  if (y === null || x === null) refuse(`Give ${name} its coordinates first`, 'property_id');
  const garuda = await connectGaruda(ctx);
  const address =
    [property.street_no, property.street_name, property.postal_code].filter(Boolean).join(' ') || name;
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
    [-1, -1],
  ].map(([east = 0, north = 0]) => [x + east * HALF_SIDE_DEGREES, y + north * HALF_SIDE_DEGREES]);
  const details = { name, address, status: 'active' };
  const { facility } = await garuda.ask(
    '/facilities',
    z.object({ facility: z.object({ facility_id: garudaId }) }),
    {
      ...details,
      short_name: code ?? name,
      company_id: garuda.companyId,
      type: 'building',
      centroid: { type: 'Point', coordinates: [x, y] },
      geometry: { type: 'Polygon', coordinates: [corners] },
      ...(floors && { height: { metres: floors * STOREY_METRES, stories: floors } }),
    },
  );
  await storeFacilities(ctx, [{ ...details, ...facility }]);
  return ctx.db
    .selectFrom('drone_facilities')
    .select('id')
    .where('facility_id', '=', facility.facility_id)
    .executeTakeFirstOrThrow();
}

async function linkFacility(
  ctx: Context,
  { contract_id, property_id, id }: ParsedInputOf<typeof droneFacilitiesApi.link>,
): Promise<DroneFacility> {
  const property = await requireLocation(ctx, contract_id, property_id);
  authorize(ctx.actor, 'drone_inspection:create', property);
  const taken = await ctx.db
    .selectFrom('drone_facilities')
    .select('name')
    .where('property_id', '=', property_id)
    .executeTakeFirst();
  if (taken) refuse(`${property.name} is linked to ${taken.name} already`, 'property_id');
  const key = { id: (id ? await facilityList.one(ctx, { id }) : await makeFacility(ctx, property)).id };
  return inTransaction(ctx, async (trx) => {
    if ((await lockRecord(trx, 'drone_facilities', key)).property_id)
      refuse('This facility is linked to a property already. Unlink it first');
    await updateRecord(trx, 'drone_facilities', key, { contract_id, property_id });
    return facilityList.one(trx, key);
  });
}

export const facilityRoutes: Route[] = [
  route(droneFacilitiesApi.list, facilityList.page),
  route(droneFacilitiesApi.export, facilityList.export),
  route(droneFacilitiesApi.link, linkFacility, { ownTransactions: true }),
  route(droneFacilitiesApi.unlink, (ctx, selection) =>
    facilityList.bulk(ctx, selection, {
      whyNot: (row) =>
        whyNotAllowed(ctx.actor, 'drone_inspection:delete', placeOf(row)) ??
        (row.has_jobs ? 'Unlink its inspections from their jobs first' : undefined),
      async run(rows) {
        for (const { id } of rows)
          await updateRecord(ctx, 'drone_facilities', { id }, { contract_id: null, property_id: null });
        return { total: rows.length, skipped: [] };
      },
    }),
  ),
  route(droneFacilitiesApi.search, (ctx, input) => {
    const options = ctx.db
      .selectFrom('drone_facilities as facility')
      .innerJoin('properties', 'properties.id', 'facility.property_id')
      .select(['facility.id', 'facility.name', 'root_path as detail'])
      .where(facilityScope(ctx.actor));
    return lookUp(ctx, options, input);
  }),
];

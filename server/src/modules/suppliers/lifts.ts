import { inUseStatuses } from '@precinct/shared-api/contracts';
import { type LiftOption, lmuLookups } from '@precinct/shared-api/suppliers';
import { type SelectQueryBuilder, sql } from 'kysely';
import {
  type Context,
  given,
  lookUp,
  notFound,
  requireContract,
  type Route,
  route,
  scope,
} from '../../platform';
import { coversLocation } from '../contracts';

/** For a query that joins `contracts`, their `client`, `supplier`, `equipment` and `properties`. */
export const LIFT = [
  'contracts.name as contract_name',
  'contracts.time_zone',
  'client.name as towncouncil',
  'supplier.name as company_name',
  'equipment.equipment_tag as lift_code',
  'properties.lft',
  'properties.root_path as location',
  'properties.postal_code',
] as const;

export type Lift = LiftOption & { lft: string };

/** The assets in use on lift contracts. A supplier with a contract of its own sees those that it covers. */
function liftsOf({ db, actor }: Context): SelectQueryBuilder<{ lifts: Lift }, 'lifts', Lift> {
  const theirs = sql`select from supplier_contracts own where own.contract_id = contracts.id and own.supplier_id = ${actor.organizationId}`;
  const lifts = db
    .selectFrom('equipment')
    .innerJoin('properties', 'properties.id', 'equipment.property_id')
    .innerJoin('contracts', 'contracts.id', 'equipment.contract_id')
    .innerJoin('organizations as client', 'client.id', 'contracts.client_id')
    .select([
      'equipment.id',
      'equipment_tag as name',
      'equipment.contract_id',
      'equipment.property_id',
      'lft',
    ])
    .select(['client.name as towncouncil', 'root_path as location', 'properties.postal_code'])
    .select(sql<string | null>`concat_ws(' · ', properties.name, properties.postal_code)`.as('detail'))
    .where('contracts.kind', '=', 'Lift')
    .where(sql<boolean>`equipment.status = any(${inUseStatuses})`)
    .where(
      scope(actor, 'any-duty', {
        contract: 'equipment.contract_id',
        subtree: (contains) => contains('lft'),
        supplier: 'all',
      }),
    )
    .$if(actor.isSupplier, (query) =>
      query.where(
        sql<boolean>`(not exists (${theirs}) or exists (${theirs} and own.status = 'Active' and ${coversLocation(sql`lft`)}))`,
      ),
    );
  return db.selectFrom(lifts.as('lifts')).selectAll();
}

export async function requireLift(ctx: Context, id: number): Promise<Lift> {
  return (await liftsOf(ctx).where('id', '=', id).executeTakeFirst()) ?? notFound('lift');
}

export const lookupRoutes: Route[] = [
  route(lmuLookups.lifts, (ctx, input) =>
    lookUp(ctx, liftsOf(ctx).where(given('contract_id', input.contract_id)), input, ['location']),
  ),
  route(lmuLookups.partLocations, async (ctx, input) => {
    await requireContract(ctx, input.contract_id);
    const options = ctx.db
      .selectFrom('part_locations')
      .select(['id', 'name', sql<string | null>`null`.as('detail')])
      .where('contract_id', '=', input.contract_id)
      .where(given('active', input.id === undefined || undefined))
      .where(sql.lit(ctx.actor.kind !== 'tenant'));
    return lookUp(ctx, options, input);
  }),
];

import { propertyVersionsApi } from '@precinct/shared-api/contracts';
import { type RawBuilder, sql } from 'kysely';
import {
  type Context,
  defineList,
  defineResource,
  given,
  insertRecords,
  readable,
  type Stored,
  type SystemContext,
  todayAt,
  todayIn,
  updateRecords,
  withinLocation,
} from '../../../platform';
import { versionStatus } from '../dated-versions';
import { LOCATION } from './location-columns';

export const propertyVersions = defineResource(propertyVersionsApi, {
  table: 'property_versions',
  locate: withinLocation,
  list: defineList(propertyVersionsApi.list, (ctx, params) => {
    const status = versionStatus(ctx, 'property_versions', ['property_id']);
    return ctx.db
      .selectFrom('property_versions')
      .innerJoin('contracts', 'contracts.id', 'property_versions.contract_id')
      .innerJoin('properties', 'properties.id', 'property_versions.property_id')
      .selectAll('property_versions')
      .select([...LOCATION, status.as('status'), sql<boolean>`${status} = 'Active'`.as('is_current')])
      .where(readable(ctx.actor, propertyVersionsApi, 'property_versions', params, 'properties.lft'))
      .where(given('property_id', params.property_id));
  }),
});

/** A value of the version in force, in a query on `properties` that joins `contracts`. */
export function currentVersion(
  ctx: SystemContext,
  column: 'lettable' | 'configured_as',
): RawBuilder<unknown> {
  return sql`(
    select ${sql.id('dated', column)} from property_versions dated
    where dated.property_id = properties.id and dated.effective_date <= ${todayIn(ctx)}
    order by dated.effective_date desc limit 1
  )`;
}

function versionsInForce(
  { db }: SystemContext,
  contractId: number,
  today: string,
): Promise<Stored<'property_versions'>[]> {
  return db
    .selectFrom('property_versions')
    .distinctOn('property_id')
    .selectAll()
    .where('contract_id', '=', contractId)
    .where('effective_date', '<=', today)
    .orderBy('property_id')
    .orderBy('effective_date', 'desc')
    .execute();
}

/** By property, for those that have a version in force. */
export async function lettableByVersion(
  ctx: SystemContext,
  contractId: number,
): Promise<Map<number, boolean>> {
  const versions = await versionsInForce(ctx, contractId, await todayAt(ctx, contractId));
  return new Map(versions.map(({ property_id, lettable }) => [property_id, lettable]));
}

/** Where a version is in force it decides what is lettable, so a direct change becomes a version from today. */
export async function versionLettable(
  ctx: Context,
  contractId: number,
  changes: { id: number; lettable?: boolean }[],
): Promise<void> {
  const wanted = new Map(
    changes.flatMap(({ id, lettable }) => (lettable === undefined ? [] : [[id, lettable] as const])),
  );
  if (wanted.size === 0) return;
  const today = await todayAt(ctx, contractId);
  const current = await versionsInForce(ctx, contractId, today);
  const outdated = current.filter(({ property_id, lettable }) => wanted.get(property_id) === !lettable);
  await updateRecords(
    ctx,
    'property_versions',
    outdated
      .filter(({ effective_date }) => effective_date === today)
      .map((before) => ({ before, changes: { lettable: !before.lettable } })),
  );
  await insertRecords(
    ctx,
    'property_versions',
    outdated
      .filter(({ effective_date }) => effective_date < today)
      .map(({ contract_id, property_id, configured_as, lettable }) => ({
        contract_id,
        property_id,
        configured_as,
        lettable: !lettable,
        effective_date: today,
      })),
  );
}

import { equipmentApi, inUseStatuses } from '@precinct/shared-api/contracts';
import { type SelectQueryBuilder, sql } from 'kysely';
import { type Context, locationScope, lookUp, refuse, requireContract, route } from '../../../platform';

interface AssetOption {
  id: number;
  name: string;
  detail: string | null;
  property_id: number;
  is_offered: boolean;
}

interface Place {
  contract_id: number;
  property_id?: number;
}

/** An asset is offered for a place while it is in use, and stands within the place or serves it. */
function assetsFor(
  { db, actor }: Context,
  { contract_id, property_id }: Place,
): SelectQueryBuilder<{ assets: AssetOption }, 'assets', AssetOption> {
  const isThere =
    property_id === undefined
      ? sql`true`
      : sql`(${property_id} = any(key_ids(properties.lft)) or exists (
          select from equipment_locations served, properties place
          where served.equipment_id = equipment.id and place.id = ${property_id} and served.property_id = any(key_ids(place.lft))
        ))`;
  const options = db
    .selectFrom('equipment')
    .innerJoin('properties', 'properties.id', 'equipment.property_id')
    .select(['equipment.id', 'equipment_tag as name', 'equipment.property_id'])
    .select([
      sql<string | null>`equipment.name || ' · ' || properties.name`.as('detail'),
      sql<boolean>`status = any(${inUseStatuses}) and ${isThere}`.as('is_offered'),
    ])
    .where('equipment.contract_id', '=', contract_id)
    .where(locationScope(actor, 'any-duty'))
    .where(sql.lit(actor.kind !== 'tenant'));
  return db.selectFrom(options.as('assets')).selectAll();
}

/** Checks the asset that work at a place is about. */
export async function requireAsset(ctx: Context, place: Place, id: number): Promise<void> {
  const asset = await assetsFor(ctx, place).where('id', '=', id).executeTakeFirst();
  if (!asset?.is_offered)
    refuse('Choose an asset in use that is at this location or serves it', 'equipment_id');
}

export const assetLookup = route(equipmentApi.search, async (ctx, input) => {
  await requireContract(ctx, input.contract_id);
  const options = assetsFor(ctx, input);
  return lookUp(ctx, input.id ? options : options.where('is_offered', '=', true), input);
});

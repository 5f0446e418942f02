import { sql } from 'kysely';
import { type Context, locationScope, syncParts } from '../../../platform';

/** Sets the other places that assets serve. Those outside the actor's duties stay as they are. */
export async function setServedLocations(ctx: Context, places: Map<number, number[]>): Promise<void> {
  const stored = await ctx.db
    .selectFrom('equipment_locations')
    .innerJoin('properties', 'properties.id', 'equipment_locations.property_id')
    .selectAll('equipment_locations')
    .where(sql<boolean>`equipment_id = any(${[...places.keys()]})`)
    .where(locationScope(ctx.actor, 'any-duty'))
    .execute();
  await syncParts(ctx, 'equipment_locations', {
    stored,
    wanted: [...places].flatMap(([equipment_id, ids]) =>
      [...new Set(ids)].map((property_id) => ({ equipment_id, property_id })),
    ),
    keyOf: ({ equipment_id, property_id }) => `${equipment_id} ${property_id}`,
    what: 'A served location',
  });
}

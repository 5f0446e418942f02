import type { ParsedInputOf } from '@precinct/shared-api';
import {
  type Copied,
  roomInventoryApi,
  type RoomInventorySet,
  roomInventorySetsApi,
} from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  authorizeChange,
  type Context,
  defineList,
  defineResource,
  fold,
  given,
  inContract,
  insertRecords,
  readable,
  refuse,
  requireReferences,
  type Route,
  route,
  saveRecord,
  staffLookup,
  syncParts,
  todayAt,
  withinLocation,
} from '../../../platform';
import { LOCATION } from './location-columns';

const ITEMS = sql`from inventory_set_items item where item.inventory_set_id = inventory_sets.id`;
const SUMMARY = sql<string>`(select string_agg(item.quantity || ' × ' || item.name, ', ' order by item.id) ${ITEMS})`;

export const inventorySets = defineResource(roomInventorySetsApi, {
  table: 'inventory_sets',
  locate: inContract,
  list: defineList(roomInventorySetsApi.list, ({ db, actor }, params) =>
    db
      .selectFrom('inventory_sets')
      .innerJoin('contracts', 'contracts.id', 'inventory_sets.contract_id')
      .selectAll('inventory_sets')
      .select(['contracts.name as contract_name', SUMMARY.as('summary')])
      .select(sql<RoomInventorySet['items']>`(select jsonb_agg(item order by item.id) ${ITEMS})`.as('items'))
      .where(readable(actor, roomInventorySetsApi, 'inventory_sets', params)),
  ),
  async save(ctx, { items, ...details }, before) {
    const names = items.map(({ name }) => fold(name));
    const repeat = names.findIndex((name, at) => names.indexOf(name) < at);
    if (repeat >= 0) refuse('Give each item once', `items.${repeat}.name`);
    const set = await saveRecord(ctx, 'inventory_sets', details, before);
    await syncParts(ctx, 'inventory_set_items', {
      stored: await ctx.db
        .selectFrom('inventory_set_items')
        .selectAll()
        .where('inventory_set_id', '=', set.id)
        .execute(),
      wanted: items.map((item) => ({ ...item, inventory_set_id: set.id })),
      keyOf: ({ name }) => fold(name),
      what: 'An item',
    });
    return set;
  },
});

export const roomItems = defineResource(roomInventoryApi, {
  table: 'room_items',
  locate: withinLocation,
  list: defineList(roomInventoryApi.list, ({ db, actor }, params) =>
    db
      .selectFrom('room_items')
      .innerJoin('contracts', 'contracts.id', 'room_items.contract_id')
      .innerJoin('properties', 'properties.id', 'room_items.property_id')
      .selectAll('room_items')
      .select([
        ...LOCATION,
        sql<
          number | null
        >`case when quantity > expected_quantity then 0 else expected_quantity - quantity end`.as(
          'shortfall',
        ),
      ])
      .where(readable(actor, roomInventoryApi, 'room_items', params, 'properties.lft'))
      .where(given('property_id', params.property_id)),
  ),
  async save(ctx, input, before) {
    const isChecked =
      input.quantity !== null &&
      (input.quantity !== before?.quantity || input.condition !== before.condition);
    return saveRecord(
      ctx,
      'room_items',
      { ...input, checked_on: isChecked ? await todayAt(ctx, input.contract_id) : undefined },
      before,
    );
  },
});

export async function applyInventorySet(
  ctx: Context,
  input: ParsedInputOf<typeof roomInventoryApi.applySet>,
): Promise<Copied> {
  const { contract_id, property_id, room_inventory_set_id } = input;
  authorizeChange(ctx.actor, roomInventoryApi, 'create', await withinLocation(ctx, input));
  await requireReferences(ctx, contract_id, input, { room_inventory_set_id: 'inventory_sets' });
  const items = await ctx.db
    .selectFrom('inventory_set_items')
    .selectAll()
    .where('inventory_set_id', '=', room_inventory_set_id)
    .orderBy('id')
    .execute();
  const present = await ctx.db
    .selectFrom('room_items')
    .select('name')
    .where('property_id', '=', property_id)
    .execute();
  const missing = items.filter((item) => !present.some(({ name }) => fold(name) === fold(item.name)));
  await insertRecords(
    ctx,
    'room_items',
    missing.map(({ name, quantity }) => ({ contract_id, property_id, name, expected_quantity: quantity })),
  );
  return { added: missing.length, skipped: items.length - missing.length };
}

export const roomInventoryRoutes: Route[] = [
  ...inventorySets.routes,
  ...roomItems.routes,
  route(roomInventoryApi.applySet, applyInventorySet),
  staffLookup(roomInventorySetsApi.search, (db) =>
    db.selectFrom('inventory_sets').select(['id', 'name', 'contract_id', SUMMARY.as('detail')]),
  ),
];

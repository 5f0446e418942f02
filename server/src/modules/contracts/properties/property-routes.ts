import { type BulkResult, equals, type ParsedInputOf } from '@precinct/shared-api';
import { propertiesApi, propertyTypes } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  authorize,
  type Context,
  defineList,
  deleteRecords,
  insertRecord,
  refuse,
  requireContract,
  requireLocation,
  type Route,
  route,
  whyNotAllowed,
} from '../../../platform';
import { massEditProperties, moveProperty, updateProperty } from './change-properties';
import { propertyList } from './property-list';
import { propertyTree } from './property-tree';
import { hasRoomBeneath, TOO_DEEP } from './tree-depth';

async function deleteProperties(
  ctx: Context,
  input: ParsedInputOf<typeof propertiesApi.delete>,
): Promise<BulkResult> {
  await requireContract(ctx, input.contract_id);
  return propertyList.bulk(ctx, input, {
    whyNot: (row) => whyNotAllowed(ctx.actor, 'properties:delete', row),
    run: (rows) => deleteRecords(ctx, 'properties', rows),
  });
}

const typeList = defineList(
  propertiesApi.types,
  () =>
    sql<{
      id: number;
      name: string;
    }>`(select id::int, name from unnest(${propertyTypes}::text[]) with ordinality as type (name, id))`,
);

export const propertyRoutes: Route[] = [
  route(propertiesApi.tree, propertyTree),

  route(propertiesApi.list, async (ctx, input) => {
    await requireContract(ctx, input.contract_id);
    return propertyList.page(ctx, input);
  }),

  route(propertiesApi.export, async (ctx, input) => {
    await requireContract(ctx, input.contract_id);
    return propertyList.export(ctx, input);
  }),

  route(propertiesApi.create, async (ctx, input) => {
    const { contract_id, parent_id } = input;
    await requireContract(ctx, contract_id);
    const parent = parent_id === null ? undefined : await requireLocation(ctx, contract_id, parent_id);
    authorize(ctx.actor, 'properties:create', parent ?? { contract_id });
    if (!hasRoomBeneath(parent?.lft)) refuse(TOO_DEEP, 'parent_id');
    const { id } = await insertRecord(ctx, 'properties', input);
    return propertyList.one(ctx, { contract_id, id });
  }),

  route(propertiesApi.get, propertyList.one),
  route(propertiesApi.update, updateProperty),
  route(propertiesApi.move, moveProperty),
  route(propertiesApi.massEdit, massEditProperties, { writesInBulk: true }),
  route(propertiesApi.types, typeList.page),

  route(propertiesApi.checkPostalCode, async (ctx, { contract_id, postal_code, except_id }) => {
    await requireContract(ctx, contract_id);
    const { items } = await propertyList.page(ctx, {
      contract_id,
      limit: 6,
      filter: { postal_code: equals(postal_code) },
    });
    const properties = items.filter(({ id }) => id !== except_id).slice(0, 5);
    return { exists: properties.length > 0, properties };
  }),

  route(propertiesApi.deleteOne, async (ctx, { contract_id, id }) => {
    await deleteProperties(ctx, { contract_id, ids: [id] });
    return { id };
  }),

  route(propertiesApi.delete, deleteProperties, { writesInBulk: true }),
];

import type { BulkResult, ParsedInputOf } from '@precinct/shared-api';
import { propertiesApi } from '@precinct/shared-api/contracts';
import {
  authorize,
  type Context,
  deleteRecords,
  insertRecord,
  refuse,
  requireContract,
  requireLocation,
  type Route,
  route,
  updateRecord,
  whyNotAllowed,
} from '../../../platform';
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

  route(propertiesApi.update, async (ctx, { contract_id, id, version, ...details }) => {
    authorize(ctx.actor, 'properties:update', await propertyList.one(ctx, { contract_id, id }));
    await updateRecord(ctx, 'properties', { id, version }, details);
    return propertyList.one(ctx, { contract_id, id });
  }),

  route(propertiesApi.deleteOne, async (ctx, { contract_id, id }) => {
    await deleteProperties(ctx, { contract_id, ids: [id] });
    return { id };
  }),

  route(propertiesApi.delete, deleteProperties, { writesInBulk: true }),
];

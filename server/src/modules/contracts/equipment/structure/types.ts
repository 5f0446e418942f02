import { equipmentStructureApi } from '@precinct/shared-api/contracts';
import { type RawBuilder, sql } from 'kysely';
import {
  authorizeChange,
  checkParent,
  type Context,
  defineList,
  defineResource,
  deleteOrRefuse,
  inBranch,
  inContract,
  isMaster,
  locationScope,
  ofOwner,
  type Owner,
  ownedRows,
  requireReferences,
  type Route,
  route,
  saveRecord,
  treeLookup,
} from '../../../../platform';
import { checkFieldsFit } from './check-fields';

/** The service category of the type with this key: its own, or that of the nearest type above. */
export function categoryOfType(treeKey: RawBuilder<unknown>): RawBuilder<number | null> {
  return sql<number | null>`(
    select above.service_category_id from equipment_groups above
    where above.id = any(key_ids(${treeKey})) and above.service_category_id is not null
    order by length(above.tree_key) desc limit 1
  )`;
}

export const typeList = defineList(equipmentStructureApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('equipment_groups')
    .leftJoin('service_categories as category', 'category.id', 'equipment_groups.service_category_id')
    .selectAll('equipment_groups')
    .select([isMaster('equipment_groups'), 'category.path as service_category'])
    .select(
      sql<number>`(
        select count(*) from equipment
        join equipment_groups own on own.id = equipment.equipment_group_id
        join properties on properties.id = equipment.property_id
        where own.contract_id = equipment_groups.contract_id and starts_with(own.tree_key, equipment_groups.tree_key)
          and ${locationScope(actor, 'equipment:read')}
      )`.as('equipment_count'),
    )
    .where(ownedRows(actor, equipmentStructureApi, 'equipment_groups', params)),
);

/** Where a part of a type belongs, such as a custom field or a brand. */
export async function ownerOfType(
  ctx: Context,
  { equipment_group_id }: { equipment_group_id: number },
): Promise<Owner & { contract_id: number | null }> {
  return { contract_id: (await typeList.one(ctx, { id: equipment_group_id })).contract_id };
}

export const equipmentTypes = defineResource(equipmentStructureApi, {
  table: 'equipment_groups',
  list: typeList,
  locate: inContract,
  async save(ctx, input, before) {
    await checkParent(ctx, 'equipment_groups', { ...input, id: before?.id });
    await requireReferences(ctx, input.contract_id, input, { service_category_id: 'service_categories' });
    const type = await saveRecord(ctx, 'equipment_groups', input, before);
    if (before && before.parent_id !== input.parent_id)
      await checkFieldsFit(ctx, input.contract_id, 'parent_id');
    return type;
  },
});

async function deleteBranch(ctx: Context, { id }: { id: number }): Promise<{ id: number }> {
  const type = await typeList.one(ctx, { id });
  authorizeChange(ctx.actor, equipmentStructureApi, 'delete', type);
  const branch = await ctx.db
    .selectFrom('equipment_groups')
    .select('id')
    .where(ofOwner(type.contract_id))
    .where(inBranch('tree_key', id))
    .execute();
  await deleteOrRefuse(ctx, 'equipment_groups', branch, type.name);
  return { id };
}

export const typeRoutes: Route[] = [
  ...equipmentTypes.routes,
  route(equipmentStructureApi.deleteOne, deleteBranch),
  treeLookup(equipmentStructureApi.search, 'equipment_groups'),
];

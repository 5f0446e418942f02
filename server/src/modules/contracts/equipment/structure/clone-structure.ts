import { type Copied, equipmentStructureApi } from '@precinct/shared-api/contracts';
import {
  authorizeChange,
  type Context,
  inContract,
  insertRecords,
  notFound,
  ofOwner,
  openTree,
  refuse,
  splitPath,
  updateRecord,
} from '../../../../platform';
import { checkFieldsFit } from './check-fields';
import { ensureMakes } from './makes';

/** Each master type's id, and the contract's type that stands for it. */
type Copies = Map<number, { id: number; tree_key: string }>;

/** A field that the contract has already, on the type or above or beneath it, stays as the contract has it. */
async function copyFields(ctx: Context, contract_id: number, copies: Copies): Promise<void> {
  const all = ctx.db.selectFrom('equipment_fields as field').selectAll('field').orderBy('field.id');
  const own = await all
    .innerJoin('equipment_groups as type', 'type.id', 'field.equipment_group_id')
    .select('type.tree_key')
    .where(ofOwner(contract_id, 'field.contract_id'))
    .execute();
  const masters = await all.where(ofOwner(null)).execute();
  const missing = masters.flatMap(({ equipment_group_id, key, label, kind, required, choices }) => {
    const type = copies.get(equipment_group_id);
    if (!type) return [];
    const isInLine = (other: string): boolean =>
      other.startsWith(type.tree_key) || type.tree_key.startsWith(other);
    if (own.some((field) => field.key === key && isInLine(field.tree_key))) return [];
    return { contract_id, equipment_group_id: type.id, key, label, kind, required, choices };
  });
  await insertRecords(ctx, 'equipment_fields', missing);
  await checkFieldsFit(ctx, contract_id);
}

async function copyMakes(ctx: Context, contract_id: number, copies: Copies): Promise<void> {
  const masters = await ctx.db
    .selectFrom('type_brands')
    .innerJoin('brands', 'brands.id', 'type_brands.brand_id')
    .leftJoin('equipment_models as model', 'model.type_brand_id', 'type_brands.id')
    .select(['equipment_group_id', 'brands.name as brand', 'model.name as model'])
    .where(ofOwner(null, 'type_brands.contract_id'))
    .execute();
  const makes = masters.flatMap(({ equipment_group_id, brand, model }) => {
    const type = copies.get(equipment_group_id);
    return type ? { equipment_group_id: type.id, brand, model: model ?? undefined } : [];
  });
  await ensureMakes(ctx, contract_id, makes);
}

export async function cloneMasterStructure(
  ctx: Context,
  { contract_id, root_id }: { contract_id: number; root_id: number | null },
): Promise<Copied> {
  authorizeChange(ctx.actor, equipmentStructureApi, 'create', await inContract(ctx, { contract_id }));
  const { nodes } = await openTree(ctx, 'equipment_groups', null);
  const root = root_id ? (nodes.find(({ id }) => id === root_id) ?? notFound('master type')).tree_key : '';
  // The types above the root come too, with the fields that they hand down.
  const masters = nodes.filter(({ tree_key }) => tree_key.startsWith(root) || root.startsWith(tree_key));
  if (masters.length === 0) refuse('There are no master equipment types to copy');

  const tree = await openTree(ctx, 'equipment_groups', contract_id);
  const masterCategories = await openTree(ctx, 'service_categories', null);
  const categories = await openTree(ctx, 'service_categories', contract_id);
  const copies: Copies = new Map();
  for (const master of masters) {
    const type = await tree.ensure(splitPath(master.path));
    copies.set(master.id, type);
    const named = masterCategories.nodes.find(({ id }) => id === master.service_category_id);
    const category = named && categories.at(splitPath(named.path));
    if (category && tree.added.includes(type))
      await updateRecord(ctx, 'equipment_groups', { id: type.id }, { service_category_id: category.id });
  }
  await copyFields(ctx, contract_id, copies);
  await copyMakes(ctx, contract_id, copies);
  return { added: tree.added.length, skipped: masters.length - tree.added.length };
}

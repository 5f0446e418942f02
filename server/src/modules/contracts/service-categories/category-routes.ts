import {
  masterCategoriesApi,
  type ServiceCategory,
  serviceCategoriesApi,
  type ServiceCategoryDetails,
} from '@precinct/shared-api/contracts';
import {
  authorizeChange,
  checkParent,
  type Context,
  deleteOrRefuse,
  inContract,
  insertRecord,
  ofOwner,
  requireContract,
  type Route,
  route,
  staffLookup,
  updateRecord,
} from '../../../platform';
import { contractCategories, everyCategory, isOffered, masterCategories } from './category-list';
import { categoryImport, cloneMasterCategories, masterCategoryImport } from './copy-categories';

/** A master's calls name no contract. */
type Key = { id: number; contract_id?: number };

const findCategory = (ctx: Context, key: Key): Promise<ServiceCategory> =>
  everyCategory.one(ctx, { ...key, is_master: key.contract_id === undefined });

export async function createCategory(
  ctx: Context,
  input: ServiceCategoryDetails & Omit<Key, 'id'>,
): Promise<ServiceCategory> {
  authorizeChange(ctx.actor, serviceCategoriesApi, 'create', await inContract(ctx, input));
  const values = { ...input, contract_id: input.contract_id ?? null };
  await checkParent(ctx, 'service_categories', values);
  return everyCategory.one(ctx, { id: (await insertRecord(ctx, 'service_categories', values)).id });
}

async function updateCategory(
  ctx: Context,
  input: ServiceCategoryDetails & Key & { version: number },
): Promise<ServiceCategory> {
  const { name, parent_id, active } = input;
  const category = await findCategory(ctx, input);
  authorizeChange(ctx.actor, serviceCategoriesApi, 'update', category);
  await checkParent(ctx, 'service_categories', { ...category, parent_id });
  await updateRecord(ctx, 'service_categories', input, { name, parent_id, active });
  return findCategory(ctx, input);
}

async function deleteCategory(ctx: Context, key: Key): Promise<Key> {
  const category = await findCategory(ctx, key);
  authorizeChange(ctx.actor, serviceCategoriesApi, 'delete', category);
  await deleteOrRefuse(ctx, 'service_categories', [category], category.name);
  return key;
}

export const categoryRoutes: Route[] = [
  route(serviceCategoriesApi.list, contractCategories.page),
  route(serviceCategoriesApi.export, contractCategories.export),
  route(serviceCategoriesApi.tree, (ctx, input) =>
    everyCategory.page(ctx, { ...input, is_master: input.contract_id === undefined }),
  ),
  route(serviceCategoriesApi.all, async (ctx, { contract_id }) => {
    await requireContract(ctx, contract_id);
    const items = await ctx.db
      .selectFrom('service_categories as own')
      .selectAll()
      .where(ofOwner(contract_id))
      .where(isOffered('own'))
      .orderBy('path')
      .execute();
    return { items, total: items.length };
  }),
  route(serviceCategoriesApi.create, createCategory),
  route(serviceCategoriesApi.update, updateCategory),
  route(serviceCategoriesApi.deleteOne, deleteCategory),
  route(serviceCategoriesApi.cloneMaster, cloneMasterCategories),
  ...categoryImport.routes,

  route(masterCategoriesApi.list, masterCategories.page),
  route(masterCategoriesApi.export, masterCategories.export),
  route(masterCategoriesApi.create, createCategory),
  route(masterCategoriesApi.update, updateCategory),
  route(masterCategoriesApi.deleteOne, deleteCategory),
  staffLookup(masterCategoriesApi.search, (db) =>
    db
      .selectFrom('service_categories as own')
      .leftJoin('service_categories as parent', 'parent.id', 'own.parent_id')
      .select(['own.id', 'own.name', 'parent.path as detail', 'own.contract_id', 'own.active']),
  ),
  ...masterCategoryImport.routes,
];

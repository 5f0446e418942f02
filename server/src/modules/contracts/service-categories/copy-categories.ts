import { field, type ImportEndpoints } from '@precinct/shared-api';
import { type Copied, masterCategoriesApi, serviceCategoriesApi } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  authorizeChange,
  type Context,
  countOutcomes,
  defineImport,
  fold,
  type ImportCounts,
  inBranch,
  inContract,
  insertRecords,
  ofOwner,
  openTree,
  planRows,
  refuse,
  splitList,
  splitPath,
  updateRecord,
} from '../../../platform';
import { isOffered } from './category-list';

type AddCategory = (path: string[], faultTypes: string[], active?: boolean) => Promise<keyof ImportCounts>;

/** Adds to one owner's tree whatever it lacks of a category and its fault types. */
async function categoryAdder(ctx: Context, contract_id: number | null): Promise<AddCategory> {
  authorizeChange(ctx.actor, serviceCategoriesApi, 'create', await inContract(ctx, { contract_id }));
  const tree = await openTree(ctx, 'service_categories', contract_id);
  const stored = new Set(tree.nodes.map(({ id }) => id));
  const faultTypes = await ctx.db.selectFrom('fault_types').selectAll().where(ofOwner(contract_id)).execute();
  const known = new Set(
    faultTypes.map(({ service_category_id, name }) => `${service_category_id} ${fold(name)}`),
  );

  return async (path, names, active) => {
    if (names.some((name) => !field.text().safeParse(name).success))
      refuse('A fault type may have at most 200 characters', 'fault_types');
    const category = await tree.ensure(path, 'name');
    const isNew = (key: string): boolean => !known.has(key) && Boolean(known.add(key));
    const missing = names.filter((name) => isNew(`${category.id} ${fold(name)}`));
    await insertRecords(
      ctx,
      'fault_types',
      missing.map((name) => ({ contract_id, service_category_id: category.id, name })),
    );
    const isSwitched = active !== undefined && active !== category.active;
    if (isSwitched && stored.has(category.id))
      authorizeChange(ctx.actor, serviceCategoriesApi, 'update', category);
    if (isSwitched) await updateRecord(ctx, 'service_categories', { id: category.id }, { active });
    if (!stored.has(category.id)) return 'created';
    return isSwitched || missing.length > 0 ? 'updated' : 'unchanged';
  };
}

export async function cloneMasterCategories(
  ctx: Context,
  { contract_id, root_id }: { contract_id: number; root_id: number | null },
): Promise<Copied> {
  const add = await categoryAdder(ctx, contract_id);
  const masters = await ctx.db
    .selectFrom('service_categories as own')
    .select('path')
    .select(
      sql<
        string[]
      >`array(select name::text from fault_types where service_category_id = own.id and active)`.as(
        'faultTypes',
      ),
    )
    .where(ofOwner(null))
    .where(isOffered('own'))
    .where(inBranch('tree_key', root_id ?? undefined))
    .orderBy('path')
    .execute();
  if (masters.length === 0) refuse('There are no master categories to copy');
  let added = 0;
  for (const { path, faultTypes } of masters)
    if ((await add(splitPath(path), faultTypes)) === 'created') added += 1;
  return { added, skipped: masters.length - added };
}

interface CategoryValues {
  name: string;
  parent: string;
  sub_category: string;
  fault_types: string;
  active: boolean;
}

function importOf<Params extends { contract_id?: number }>(
  endpoints: ImportEndpoints<Params>,
): ReturnType<typeof defineImport<CategoryValues, Params>> {
  return defineImport<CategoryValues, Params>(endpoints, {
    kind: 'Service categories',
    fields: {
      name: {
        label: 'Path',
        kind: 'text',
        required: true,
        aliases: ['Category', 'Service category', 'Trade'],
      },
      parent: { label: 'Part of', kind: 'code', aliases: ['Parent category'] },
      sub_category: { label: 'Sub-category', kind: 'code' },
      fault_types: { label: 'Fault types', kind: 'code', aliases: ['Fault type', 'Faults', 'Fault'] },
      active: { label: 'Active', kind: 'boolean' },
    },
    async save(ctx, run) {
      const add = await categoryAdder(ctx, run.params.contract_id ?? null);
      const pathOf = ({ parent, name, sub_category }: Partial<CategoryValues>): string[] =>
        [parent, name, sub_category].flatMap((part) => (part ? splitPath(part) : []));
      // A file may give a category once for each of its fault types.
      const { plans, repeats } = await planRows(
        run,
        (values) => [...pathOf(values), values.fault_types],
        (values) => add(pathOf(values), splitList(values.fault_types ?? ''), values.active),
      );
      return countOutcomes(plans, repeats);
    },
  });
}

export const categoryImport = importOf(serviceCategoriesApi.import);
export const masterCategoryImport = importOf<{ contract_id?: number }>(masterCategoriesApi.import);

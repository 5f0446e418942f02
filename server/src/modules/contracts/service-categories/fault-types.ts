import { faultTypesApi } from '@precinct/shared-api/contracts';
import { type Expression, sql } from 'kysely';
import {
  type Db,
  defineList,
  defineResource,
  given,
  isMaster,
  lookUp,
  ownedRows,
  refuse,
  requireContract,
  type Route,
  route,
  type SystemContext,
} from '../../../platform';
import { everyCategory } from './category-list';

const faultTypes = defineResource(faultTypesApi, {
  table: 'fault_types',
  locate: (ctx, input) => everyCategory.one(ctx, { id: input.service_category_id }),
  list: defineList(faultTypesApi.list, ({ db, actor }, params) =>
    db
      .selectFrom('fault_types')
      .innerJoin('service_categories as category', 'category.id', 'fault_types.service_category_id')
      .selectAll('fault_types')
      .select(['category.path as service_category', isMaster('fault_types')])
      .where(ownedRows(actor, faultTypesApi, 'fault_types', params))
      .where(given('service_category_id', params.service_category_id)),
  ),
});

/** The category and those above it. */
export function categoryLine(db: Db, id: number | null | undefined): Expression<number> {
  return db
    .selectFrom('service_categories')
    .select(sql<number>`unnest(key_ids(tree_key))`.as('id'))
    .where('id', '=', id ?? 0)
    .$asScalar();
}

export async function checkFaultType(
  { db }: SystemContext,
  {
    fault_type_id,
    service_category_id,
  }: { fault_type_id: number | null; service_category_id: number | null },
): Promise<void> {
  if (fault_type_id === null) return;
  const found = await db
    .selectFrom('fault_types')
    .select('id')
    .where('id', '=', fault_type_id)
    .where('service_category_id', 'in', categoryLine(db, service_category_id))
    .executeTakeFirst();
  if (!found) refuse("Choose one of the category's fault types", 'fault_type_id');
}

export const faultTypeRoutes: Route[] = [
  ...faultTypes.routes,
  route(faultTypesApi.search, async (ctx, input) => {
    await requireContract(ctx, input.contract_id);
    const options = ctx.db
      .selectFrom('fault_types')
      .select(['id', 'name', sql<string | null>`null`.as('detail')])
      .where('contract_id', '=', input.contract_id)
      .where('service_category_id', 'in', categoryLine(ctx.db, input.service_category_id))
      .where(given('active', input.id === undefined || undefined));
    return lookUp(ctx, options, input);
  }),
];

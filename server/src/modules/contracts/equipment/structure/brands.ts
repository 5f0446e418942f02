import { brandsApi, modelsApi, typeBrandsApi } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  type Context,
  defineList,
  defineResource,
  given,
  inInstallation,
  isMaster,
  isStaff,
  lookUp,
  notFound,
  ownedRows,
  refuse,
  type Route,
  route,
  saveRecord,
  staffLookup,
} from '../../../../platform';
import { ensureBrands } from './makes';
import { ownerOfType } from './types';

const brands = defineResource(brandsApi, {
  table: 'brands',
  list: defineList(brandsApi.list, ({ db, actor }) =>
    db
      .selectFrom('brands')
      .selectAll()
      .select(sql<number>`(select count(*) from type_brands where brand_id = brands.id)`.as('type_count'))
      .where(sql.lit(isStaff(actor))),
  ),
  locate: inInstallation,
});

const typeBrandList = defineList(typeBrandsApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('type_brands')
    .innerJoin('brands', 'brands.id', 'type_brands.brand_id')
    .innerJoin('equipment_groups as type', 'type.id', 'type_brands.equipment_group_id')
    .selectAll('type_brands')
    .select([isMaster('type_brands'), 'brands.name', 'type.path as equipment_group'])
    .select(
      sql<string | null>`(
        select string_agg(model.name, ', ' order by model.name) from equipment_models model
        where model.type_brand_id = type_brands.id
      )`.as('models'),
    )
    .where(ownedRows(actor, typeBrandsApi, 'type_brands', params))
    .where(given('type_brands.equipment_group_id', params.equipment_group_id)),
);

const typeBrands = defineResource(typeBrandsApi, {
  table: 'type_brands',
  list: typeBrandList,
  locate: ownerOfType,
  async save(ctx, { equipment_group_id, name }, before, { contract_id }) {
    const brand_id = (await ensureBrands(ctx, [name]))(name);
    return saveRecord(ctx, 'type_brands', { contract_id, equipment_group_id, brand_id }, before);
  },
});

const models = defineResource(modelsApi, {
  table: 'equipment_models',
  list: defineList(modelsApi.list, ({ db, actor }, params) =>
    db
      .selectFrom('equipment_models')
      .innerJoin('type_brands', 'type_brands.id', 'equipment_models.type_brand_id')
      .innerJoin('brands', 'brands.id', 'type_brands.brand_id')
      .selectAll('equipment_models')
      .select([isMaster('equipment_models'), 'type_brands.equipment_group_id', 'brands.name as brand'])
      .where(ownedRows(actor, modelsApi, 'equipment_models', params))
      .where(given('equipment_models.type_brand_id', params.type_brand_id))
      .where(given('type_brands.equipment_group_id', params.equipment_group_id)),
  ),
  locate: (ctx, { type_brand_id }) => typeBrandList.one(ctx, { id: type_brand_id }),
});

interface Make {
  equipment_group_id: number | null;
  type_brand_id: number | null;
  model_id: number | null;
}

/** A form's brand must be one of its type's, and its model one of that brand's. */
export async function checkBrandAndModel({ db }: Context, make: Make): Promise<void> {
  const { rows } = await sql<{ has_brand: boolean; has_model: boolean }>`
    select
      exists (select from type_brands where id = ${make.type_brand_id} and equipment_group_id = ${make.equipment_group_id}) as has_brand,
      exists (select from equipment_models where id = ${make.model_id} and type_brand_id = ${make.type_brand_id}) as has_model
  `.execute(db);
  if (make.type_brand_id && !rows[0]?.has_brand)
    refuse("Choose one of this equipment type's brands", 'type_brand_id');
  if (make.model_id && !rows[0]?.has_model) refuse("Choose one of this brand's models", 'model_id');
}

const NO_DETAIL = sql<string | null>`null::text`.as('detail');

export const brandRoutes: Route[] = [
  ...brands.routes,
  ...typeBrands.routes,
  ...models.routes,
  route(typeBrandsApi.deleteOne, typeBrands.deleteOne),
  route(modelsApi.deleteOne, models.deleteOne),
  route(typeBrandsApi.unlink, (ctx, { type_brand_id }) => typeBrands.deleteOne(ctx, { id: type_brand_id })),
  route(typeBrandsApi.link, async (ctx, { equipment_group_id, brand_id }) => {
    const brand = await ctx.db
      .selectFrom('brands')
      .select('name')
      .where('id', '=', brand_id)
      .executeTakeFirst();
    return typeBrands.create(ctx, { equipment_group_id, name: (brand ?? notFound('brand')).name });
  }),
  route(brandsApi.search, (ctx, input) =>
    lookUp(
      ctx,
      ctx.db
        .selectFrom('brands')
        .select(['id', 'name', NO_DETAIL])
        .where(sql.lit(isStaff(ctx.actor))),
      input,
    ),
  ),
  staffLookup(typeBrandsApi.search, (db, { equipment_group_id }) =>
    db
      .selectFrom('type_brands')
      .innerJoin('brands', 'brands.id', 'type_brands.brand_id')
      .select(['type_brands.id', 'brands.name', NO_DETAIL, 'contract_id'])
      .where('equipment_group_id', '=', equipment_group_id),
  ),
  staffLookup(modelsApi.search, (db, { type_brand_id }) =>
    db
      .selectFrom('equipment_models')
      .select(['id', 'name', NO_DETAIL, 'contract_id'])
      .where('type_brand_id', '=', type_brand_id),
  ),
];

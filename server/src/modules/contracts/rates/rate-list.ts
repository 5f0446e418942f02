import { type RateRow, ratesApi } from '@precinct/shared-api/contracts';
import { type RawBuilder, sql } from 'kysely';
import { defineList, inBranch, readable, type SystemContext, todayIn } from '../../../platform';

const VERSIONS = sql`from sor_versions dated where dated.sor_item_id = sor_items.id`;

/** Of the version in force today, or of the first if none is yet. The query has `sor_items` and `contracts`. */
export function clientPrice(ctx: SystemContext, column: 'unit_price' | 'effective_date'): RawBuilder<string> {
  return sql<string>`(
    select ${sql.id('dated', column)} ${VERSIONS}
    order by dated.effective_date > ${todayIn(ctx)}, abs(dated.effective_date - ${todayIn(ctx)}) limit 1
  )`;
}

export const rateList = defineList(ratesApi.list, (ctx, params) => {
  const since = clientPrice(ctx, 'effective_date');
  const next = sql`${VERSIONS} and dated.effective_date > ${since} order by dated.effective_date limit 1`;
  return ctx.db
    .selectFrom('sor_items')
    .innerJoin('contracts', 'contracts.id', 'sor_items.contract_id')
    .innerJoin('sor_groups', 'sor_groups.id', 'sor_items.sor_group_id')
    .innerJoin('service_categories as category', 'category.id', 'sor_items.service_category_id')
    .leftJoin('organizations as supplier', 'supplier.id', 'sor_items.default_supplier_id')
    .leftJoin('fm_codes', 'fm_codes.id', 'sor_items.fm_code_id')
    .leftJoin('fault_types', 'fault_types.id', 'sor_items.fault_type_id')
    .leftJoin('equipment_groups as type', 'type.id', 'sor_items.equipment_group_id')
    .leftJoin('type_brands', 'type_brands.id', 'sor_items.type_brand_id')
    .leftJoin('brands', 'brands.id', 'type_brands.brand_id')
    .leftJoin('equipment_models as model', 'model.id', 'sor_items.model_id')
    .leftJoin('properties', 'properties.id', 'sor_items.property_id')
    .selectAll('sor_items')
    .select([
      'contracts.name as contract_name',
      'sor_groups.path as sor_group',
      'category.path as service_category',
    ])
    .select(['supplier.name as default_supplier', 'fm_codes.fm_code', 'fault_types.name as fault_type'])
    .select([
      'type.path as equipment_structure_type',
      'brands.name as brand',
      'model.name as model',
      'properties.root_path as property_name',
    ])
    .select([
      clientPrice(ctx, 'unit_price').as('unit_price'),
      since.as('effective_date'),
      sql<string | null>`(select dated.unit_price ${next})`.as('next_unit_price'),
      sql<string | null>`(select dated.effective_date ${next})`.as('next_effective_date'),
      sql<
        RateRow['status']
      >`case when not sor_items.active then 'Inactive' when ${since} > ${todayIn(ctx)} then 'Future' else 'Active' end`.as(
        'status',
      ),
    ])
    .where(readable(ctx.actor, ratesApi, 'sor_items', params))
    .where(inBranch('sor_groups.tree_key', params.group_id));
});

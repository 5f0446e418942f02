import { type ActiveWarranty, partReplacementsApi, replacedPartsApi } from '@precinct/shared-api/lifts';
import { type RawBuilder, sql } from 'kysely';
import { defineList, given, readable } from '../../../platform';
import { LOCATION } from '../../contracts';

type Sql = RawBuilder<unknown> | string | number | null;

/** The warranty that ends last, of those from earlier Confirmed replacements of this part at this spot. */
export function warrantyOn(
  at: Record<'equipment' | 'rate' | 'location' | 'date' | 'replacement', Sql>,
): RawBuilder<ActiveWarranty | null> {
  return sql<ActiveWarranty | null>`(
    select jsonb_build_object(
      'replacement_id', earlier.id, 'replacement_number', earlier.replacement_number, 'replacement_date', earlier.replacement_date,
      'warranty_end', fitted.warranty_end, 'supplier_name', fitter.name
    )
    from part_replacements earlier
    join replaced_parts fitted on fitted.replacement_id = earlier.id
    join organizations fitter on fitter.id = earlier.supplier_id
    where earlier.equipment_id = ${at.equipment} and earlier.status = 'Confirmed' and fitted.sor_item_id = ${at.rate}
      and fitted.part_location_id is not distinct from ${at.location}::int and fitted.warranty_end >= ${at.date}::text::date
      and (earlier.replacement_date, earlier.id) < (${at.date}::text::date, coalesce(${at.replacement}::int, 2147483647))
    order by fitted.warranty_end desc limit 1
  )`;
}

const PARTS = sql`from replaced_parts join sor_items on sor_items.id = sor_item_id where replacement_id = part_replacements.id`;

export const replacementList = defineList(partReplacementsApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('part_replacements')
    .innerJoin('contracts', 'contracts.id', 'part_replacements.contract_id')
    .innerJoin('equipment', 'equipment.id', 'part_replacements.equipment_id')
    .innerJoin('properties', 'properties.id', 'equipment.property_id')
    .innerJoin('organizations', 'organizations.id', 'part_replacements.supplier_id')
    .innerJoin('users', 'users.id', 'part_replacements.created_by')
    .leftJoin('orders', (join) =>
      join.onRef('orders.id', '=', 'part_replacements.order_id').on('order_status', '!=', 'Cancelled'),
    )
    .select([
      'part_replacements.id',
      'part_replacements.version',
      'part_replacements.contract_id',
      'part_replacements.status',
    ])
    .select([
      'part_replacements.equipment_id',
      'part_replacements.supplier_id',
      'part_replacements.description',
      'replacement_number',
      'replacement_date',
    ])
    .select([
      ...LOCATION,
      'equipment.property_id',
      'equipment_tag',
      'time_zone',
      'orders.id as order_id',
      'order_number',
    ])
    .select(['organizations.name as supplier_name', 'users.name as created_by_name'])
    .select([
      sql<string | null>`(select string_agg(sor_items.name, '; ' order by replaced_parts.id) ${PARTS})`.as(
        'parts',
      ),
      sql<string>`(select coalesce(sum(cost), 0.00) ${PARTS})`.as('total'),
    ])
    .where(readable(actor, partReplacementsApi, 'part_replacements', params, 'properties.lft'))
    .where(given('part_replacements.equipment_id', params.equipment_id)),
);

export const partList = defineList(replacedPartsApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('replaced_parts as part')
    .innerJoin('part_replacements as replacement', 'replacement.id', 'part.replacement_id')
    .innerJoin('contracts', 'contracts.id', 'part.contract_id')
    .innerJoin('equipment', 'equipment.id', 'replacement.equipment_id')
    .innerJoin('properties', 'properties.id', 'equipment.property_id')
    .innerJoin('organizations', 'organizations.id', 'replacement.supplier_id')
    .innerJoin('sor_items', 'sor_items.id', 'part.sor_item_id')
    .leftJoin('part_locations', 'part_locations.id', 'part.part_location_id')
    .selectAll('part')
    .select([
      ...LOCATION,
      'equipment.property_id',
      'equipment_tag',
      'replacement.equipment_id',
      'replacement.status',
    ])
    .select(['replacement_number', 'replacement_date', 'sor_code', 'sor_items.name as part'])
    .select(['part_locations.name as part_location', 'organizations.name as supplier_name'])
    .select(
      warrantyOn({
        equipment: sql`replacement.equipment_id`,
        rate: sql`part.sor_item_id`,
        location: sql`part.part_location_id`,
        date: sql`replacement.replacement_date`,
        replacement: sql`replacement.id`,
      }).as('under_warranty'),
    )
    .where(readable(actor, replacedPartsApi, 'part', params, 'properties.lft'))
    .where(given('replacement.equipment_id', params.equipment_id))
    .where(given('part.replacement_id', params.replacement_id)),
);

import type { Equipment, EquipmentRow } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import { type Context, locationScope } from '../../../platform';
import { contractFields, fieldsOfType } from './custom-values';
import { categoryOfType } from './structure/types';

type Relative = Equipment['replaces'][number];

/** The asset that took this one's place, and those that stood there before it. */
async function succession(
  { db, actor }: Context,
  id: number,
): Promise<Pick<Equipment, 'replaced_by' | 'replaces'>> {
  const { rows } = await sql<Relative & { depth: number }>`
    with recursive earlier as (
      select id, replaced_on, 1 as depth from equipment where replaced_by_id = ${id}
      union all
      select older.id, older.replaced_on, depth + 1 from equipment older join earlier on older.replaced_by_id = earlier.id
    ), line as (
      select * from earlier union all select replaced_by_id, replaced_on, 0 from equipment where id = ${id}
    )
    select equipment.id, equipment_tag, equipment.name, line.replaced_on, depth
    from line join equipment on equipment.id = line.id join properties on properties.id = equipment.property_id
    where ${locationScope(actor, 'equipment:read')}
    order by depth, line.replaced_on desc
  `.execute(db);
  return {
    replaced_by: rows.find(({ depth }) => depth === 0) ?? null,
    replaces: rows.filter(({ depth }) => depth > 0),
  };
}

export async function equipmentDetail(ctx: Context, row: EquipmentRow): Promise<Equipment> {
  const { db, actor } = ctx;
  const type = await db
    .selectFrom('equipment_groups as type')
    .select(['tree_key', categoryOfType(sql`type.tree_key`).as('service_category_id')])
    .where('id', '=', row.equipment_group_id)
    .executeTakeFirstOrThrow();
  const served = await db
    .selectFrom('equipment_locations')
    .innerJoin('properties', 'properties.id', 'equipment_locations.property_id')
    .select(['properties.id', 'properties.root_path'])
    .where('equipment_id', '=', row.id)
    .where(locationScope(actor, 'any-duty'))
    .orderBy('root_path')
    .execute();
  const programmes = await db
    .selectFrom('programmes')
    .leftJoin('recurring_modes as mode', 'mode.id', 'programmes.sor_recurring_mode_id')
    .select(['programmes.id', 'programmes.name', 'mode.name as recurring_mode'])
    .where(sql<boolean>`active and equipment_group_id = any(key_ids(${type.tree_key}))`)
    .orderBy('programmes.name')
    .execute();
  return {
    ...row,
    ...(await succession(ctx, row.id)),
    service_category_id: type.service_category_id,
    location_maps: served.map(({ id }) => id),
    served_locations: served,
    fields: fieldsOfType(await contractFields(ctx, row.contract_id), type.tree_key),
    programmes,
  };
}

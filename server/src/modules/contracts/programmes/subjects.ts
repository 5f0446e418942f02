import { inUseStatuses } from '@precinct/shared-api/contracts';
import { type RawBuilder, sql } from 'kysely';
import { coversLocation } from '../suppliers/covers';

/** An asset with its place, or a place. */
export interface Subject {
  subject_id: number;
  equipment_id: number | null;
  property_id: number;
  lft: string;
}

/** What a programme is for. One with a supplier is only for the places that the supplier's contract covers. */
export function subjectsOf(programmeId: number | RawBuilder<unknown>): RawBuilder<Subject> {
  return sql<Subject>`(
    select found.* from programmes programme
    left join supplier_contracts own on own.id = programme.supplier_contract_id
    cross join lateral (
      select equipment.id as subject_id, equipment.id as equipment_id, equipment.property_id, properties.lft from equipment
      join equipment_groups kind on kind.id = equipment.equipment_group_id
      join properties on properties.id = equipment.property_id
      where kind.contract_id = programme.contract_id and programme.equipment_group_id = any(key_ids(kind.tree_key))
        and equipment.status in (${sql.join(inUseStatuses.map((status) => sql.lit(status)))})
      union all
      select id, null, id, lft from properties where properties.contract_id = programme.contract_id and properties.type = programme.property_type
    ) found
    where programme.id = ${programmeId} and ${coversLocation(sql`found.lft`)}
  )`;
}

import type { ColumnKind } from '@precinct/shared-api';
import { type CustomFieldKind, equipmentApi, type EquipmentRow } from '@precinct/shared-api/contracts';
import { type Expression, sql } from 'kysely';
import {
  type Condition,
  type Db,
  defineList,
  type ExportColumn,
  inBranch,
  readable,
  requireContract,
} from '../../../platform';
import { LOCATION } from '../properties/location-columns';
import { contractFields, oncePerKey } from './custom-values';

export const columnKinds: Record<CustomFieldKind, ColumnKind> = {
  Text: 'text',
  Number: 'number',
  Date: 'date',
  'Yes/No': 'boolean',
  Choice: 'text',
};

/** The condition may use `equipment`, `properties` and `type`. */
export function equipmentRows(db: Db, condition: Condition): Expression<EquipmentRow> {
  return db
    .selectFrom('equipment')
    .leftJoin('contracts', 'contracts.id', 'equipment.contract_id')
    .leftJoin('properties', 'properties.id', 'equipment.property_id')
    .leftJoin('equipment_groups as type', 'type.id', 'equipment.equipment_group_id')
    .leftJoin('type_brands', 'type_brands.id', 'equipment.type_brand_id')
    .leftJoin('brands', 'brands.id', 'type_brands.brand_id')
    .leftJoin('equipment_models as model', 'model.id', 'equipment.model_id')
    .selectAll('equipment')
    .select([...LOCATION, 'properties.postal_code', 'contracts.time_zone'])
    .select(['type.name as equipment_group', 'type.path as equipment_group_path'])
    .select(['brands.name as brand', 'model.name as model'])
    .select([
      sql<string | null>`nullif(array_to_string(service_tags, '; '), '')`.as('service_tag_list'),
      sql<string | null>`nullif(array_to_string(manufacturer_tags, '; '), '')`.as('manufacturer_tag_list'),
    ])
    .where(condition)
    .$castTo<EquipmentRow>();
}

export function customColumns(
  fields: { key: string; label: string; kind: CustomFieldKind }[],
): ExportColumn[] {
  return fields.map(({ key, label, kind }) => ({
    key: `custom_fields.${key}`,
    label,
    kind: columnKinds[kind],
  }));
}

export const equipmentList = defineList(
  equipmentApi.list,
  ({ db, actor }, params) =>
    equipmentRows(
      db,
      sql<boolean>`${readable(actor, equipmentApi, 'equipment', params, 'properties.lft')}
        and ${inBranch('properties.lft', params.within)} and ${inBranch('type.tree_key', params.equipment_group_id)}`,
    ),
  {
    async customColumns(ctx, { contract_id }) {
      if (contract_id === undefined) return [];
      await requireContract(ctx, contract_id);
      return customColumns(oncePerKey(await contractFields(ctx, contract_id)));
    },
  },
);

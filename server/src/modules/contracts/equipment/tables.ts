import type { CustomFieldKind, EquipmentStatus } from '@precinct/shared-api/contracts';
import type { ColumnType, Generated } from 'kysely';
import type { TreeColumns, Versioned } from '../../../platform';

type Owned = Versioned & { contract_id: number | null };

export type CustomValues = Record<string, string | boolean>;

declare module '../../../platform/db/tables' {
  interface Tables {
    equipment_groups: Owned & TreeColumns & { service_category_id: number | null };
    equipment_fields: Owned & {
      equipment_group_id: number;
      key: string;
      label: string;
      kind: CustomFieldKind;
      required: boolean;
      choices: string[];
    };
    brands: Versioned & { name: string };
    type_brands: Owned & { equipment_group_id: number; brand_id: number };
    equipment_models: Owned & { type_brand_id: number; name: string };
    equipment: Versioned & {
      contract_id: number;
      property_id: number;
      equipment_group_id: number;
      type_brand_id: number | null;
      model_id: number | null;
      equipment_tag: string;
      name: string;
      status: Generated<EquipmentStatus>;
      serial_number: string | null;
      installation_date: string | null;
      warranty_end: string | null;
      description: string | null;
      service_tags: string[];
      manufacturer_tags: string[];
      custom_fields: ColumnType<CustomValues>;
      replaced_by_id: number | null;
      replaced_on: string | null;
    };
    equipment_locations: Versioned & { equipment_id: number; property_id: number };
  }
}

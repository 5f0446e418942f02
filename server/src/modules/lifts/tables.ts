import type { ReplacementStatus } from '@precinct/shared-api/lifts';
import type { Versioned } from '../../platform';

type Owned = Versioned & { contract_id: number };

declare module '../../platform/db/tables' {
  interface Tables {
    part_locations: Owned & { name: string; active: boolean };
    part_replacements: Owned & {
      equipment_id: number;
      supplier_id: number;
      order_id: number | null;
      replacement_number: string;
      status: ReplacementStatus;
      replacement_date: string;
      description: string | null;
      created_by: number;
    };
    replaced_parts: Owned & {
      replacement_id: number;
      sor_item_id: number;
      part_location_id: number | null;
      quantity: string;
      unit_price: string;
      cost: string;
      warranty_end: string | null;
    };
  }
}

import type { ItemCondition } from '@precinct/shared-api/contracts';
import type { Generated } from 'kysely';
import type { Versioned } from '../../../platform';

type AtProperty = Versioned & { contract_id: number; property_id: number };

declare module '../../../platform/db/tables' {
  interface Tables {
    property_versions: AtProperty & {
      effective_date: string;
      configured_as: string;
      lettable: boolean;
      remarks: string | null;
    };
    department_codes: AtProperty & { code: string; name: string };
    contact_sites: AtProperty & {
      name: string;
      designation: string | null;
      phone: string | null;
      email: string | null;
      remarks: string | null;
    };
    inventory_sets: Versioned & { contract_id: number; name: string };
    inventory_set_items: Versioned & { inventory_set_id: number; name: string; quantity: number };
    room_items: AtProperty & {
      name: string;
      expected_quantity: number;
      quantity: number | null;
      condition: Generated<ItemCondition>;
      checked_on: string | null;
      remarks: string | null;
    };
  }
}

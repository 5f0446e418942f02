import type { Generated } from 'kysely';
import type { Versioned } from '../../platform';

declare module '../../platform/db/tables' {
  interface Tables {
    contract_terms: Versioned & { contract_id: number; start_date: string; end_date: string };
    service_categories: Versioned & {
      contract_id: number | null;
      parent_id: number | null;
      name: string;
      active: Generated<boolean>;
    };
    vendor_linkings: Versioned & {
      contract_id: number;
      supplier_id: number;
      creditor_code: string | null;
      payment_term_days: Generated<number>;
      active: Generated<boolean>;
    };
    sor_groups: Versioned & { contract_id: number; parent_id: number | null; name: string };
    sor_items: Versioned & {
      contract_id: number;
      sor_group_id: number;
      service_category_id: number;
      default_supplier_id: number | null;
      sor_code: string;
      name: string;
      unit_of_measurement: string;
      min_qty: number;
      max_qty: number;
      active: Generated<boolean>;
    };
    sor_versions: Versioned & { sor_item_id: number; effective_date: string; unit_price: string };
  }
}

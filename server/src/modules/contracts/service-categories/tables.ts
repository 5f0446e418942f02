import type { Generated } from 'kysely';
import type { TreeColumns, Versioned } from '../../../platform';

declare module '../../../platform/db/tables' {
  interface Tables {
    service_categories: Versioned & TreeColumns & { contract_id: number | null; active: Generated<boolean> };
    fault_types: Versioned & {
      contract_id: number | null;
      service_category_id: number;
      name: string;
      active: Generated<boolean>;
    };
  }
}

import type { ParsedInputOf } from '@precinct/shared-api';
import type { ratesApi, RecurrenceUnit } from '@precinct/shared-api/contracts';
import type { GeneratedAlways } from 'kysely';
import type { TreeColumns, Versioned } from '../../../platform';

export type RateInput = ParsedInputOf<typeof ratesApi.create>;

declare module '../../../platform/db/tables' {
  interface Tables {
    sor_groups: Versioned & TreeColumns & { contract_id: number };
    sor_items: Versioned &
      Omit<RateInput, 'effective_date' | 'unit_price' | 'original_unit_price'> & {
        original_unit_price: string;
      };
    sor_versions: Versioned & { sor_item_id: number; effective_date: string; unit_price: string };
    recurring_modes: Versioned & {
      name: string;
      every: number;
      unit: RecurrenceUnit;
      times_a_year: GeneratedAlways<string>;
    };
  }
}

import type { OpeningPeriod, PriorityTimes } from '@precinct/shared-api/contracts';
import type { Generated } from 'kysely';
import type { Versioned } from '../../../platform';

type Owned = Versioned & { contract_id: number | null };

declare module '../../../platform/db/tables' {
  interface Tables {
    operating_hours: Owned & { name: string; closed_on_holidays: boolean; summary: string };
    opening_periods: Versioned & OpeningPeriod & { operating_hour_id: number };
    holidays: Owned & { date: string; name: string };
    priority_sets: Owned & { priority_title: string };
    priority_times: Owned & PriorityTimes & { priority_set_id: number };
    slas: Versioned &
      PriorityTimes & {
        contract_id: number;
        service_category_id: number | null;
        operating_hour_id: number | null;
        description: string | null;
        active: Generated<boolean>;
      };
  }
}

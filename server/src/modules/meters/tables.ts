import type { ParsedInputOf } from '@precinct/shared-api';
import type { ReadingKind, Utility, UtilityApi } from '@precinct/shared-api/meters';
import type { Versioned } from '../../platform';

declare module '../../platform/db/tables' {
  interface Tables {
    meters: Versioned & ParsedInputOf<UtilityApi['meters']['create']> & { utility: Utility };
    meter_readings: Versioned & {
      contract_id: number;
      metering_device_id: number;
      timestamp: string;
      value: string;
      kind: ReadingKind;
      rollover_digits: number | null;
      removed_value: string | null;
      start_value: string | null;
      consumption: string | null;
      remark: string | null;
      recorded_by: number;
    };
  }
}

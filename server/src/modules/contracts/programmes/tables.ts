import type { ParsedInputOf } from '@precinct/shared-api';
import type { programmesApi, standardsApi } from '@precinct/shared-api/contracts';
import type { Versioned } from '../../../platform';

export type ProgrammeInput = ParsedInputOf<typeof programmesApi.create>;

declare module '../../../platform/db/tables' {
  interface Tables {
    maintenance_standards: Versioned & ParsedInputOf<typeof standardsApi.create>;
    programmes: Versioned & Omit<ProgrammeInput, 'tolerance_days'> & { tolerance_days: number };
  }
}

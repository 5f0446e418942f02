import type { ContractSettings } from '@precinct/shared-api/contracts';
import type { Generated } from 'kysely';
import type { Versioned } from '../../../platform';

type Settings = Required<Omit<ContractSettings, 'contract_id' | 'version'>>;

declare module '../../../platform/db/tables' {
  interface Tables {
    contract_terms: Versioned & { contract_id: number; start_date: string; end_date: string };
    contract_settings: Versioned & { contract_id: number } & {
      [Key in keyof Settings]: Generated<Settings[Key]>;
    };
    fm_codes: Versioned & { contract_id: number; fm_code: string; description: string; active: boolean };
  }
}

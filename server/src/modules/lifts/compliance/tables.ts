import type { defaultLiftRules, LiftCertificate, RecurringCheck } from '@precinct/shared-api/lifts';
import type { Versioned } from '../../../platform';

type OfContract = Versioned & { contract_id: number };

declare module '../../../platform/db/tables' {
  interface Tables {
    lift_rules: OfContract & typeof defaultLiftRules;
    lift_programmes: OfContract & { maintenance_id: number; kind: RecurringCheck };
    lift_certificates: OfContract &
      Pick<LiftCertificate, 'equipment_id' | 'kind' | 'reference' | 'issued_on' | 'expires_on'>;
  }
}

import type { ClaimedVisit, ClaimStatus } from '@precinct/shared-api/suppliers';
import type { Versioned } from '../../../platform';

declare module '../../../platform/db/tables' {
  interface Tables {
    maintenance_claims: Versioned & {
      contract_id: number;
      supplier_id: number;
      claim_number: string;
      status: ClaimStatus;
      month: string;
      reference: string;
      claimed_visits: number;
      claimed_amount: string;
      remark: string | null;
      ap_invoice_id: number | null;
      created_by: number;
      created_at: string;
    };
    claimed_visits: ClaimedVisit & { claim_id: number };
  }
}

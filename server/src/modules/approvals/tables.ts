import type { DocumentType, RequestStatus, StepStatus } from '@precinct/shared-api/approvals';
import type { Generated } from 'kysely';
import type { Versioned } from '../../platform';

declare module '../../platform/db/tables' {
  interface Tables {
    approval_routes: Versioned & {
      contract_id: number | null;
      supplier_contract_id: number | null;
      approval_template_id: number | null;
      document_type: DocumentType;
      name: string;
      route_version: Generated<number>;
      is_superseded: Generated<boolean>;
      active: boolean;
    };
    approval_levels: Versioned & {
      approval_route_id: number;
      sequence: number;
      role_id: number;
      finance_limit: string | null;
    };
    approval_requests: Versioned & {
      contract_id: number;
      property_id: number | null;
      approval_route_id: number;
      document_type: DocumentType;
      document_id: number;
      document_number: string;
      label: string;
      summary: string;
      payee: string | null;
      amount: string;
      status: RequestStatus;
      /** None of them may approve it. */
      author_ids: number[];
      submitted_by: number;
      submitted_at: string;
    };
    approval_steps: Versioned & {
      approval_request_id: number;
      sequence: number;
      role_id: number;
      finance_limit: string | null;
      status: StepStatus;
      decided_by: number | null;
      on_behalf_of: number | null;
      is_override: Generated<boolean>;
      decided_at: string | null;
      remark: string | null;
    };
    approval_stand_ins: Versioned & {
      user_id: number;
      stand_in_id: number;
      start_date: string;
      end_date: string;
    };
  }
}

import type { CaseStatus, FeedbackAvenue } from '@precinct/shared-api/cases';
import type { Generated } from 'kysely';
import type { Versioned } from '../../platform';
import type { SlaTargets } from '../contracts';

declare module '../../platform/db/tables' {
  interface Tables {
    cases: Versioned &
      SlaTargets & {
        contract_id: number;
        property_id: number;
        service_category_id: number | null;
        case_number: string;
        status: Generated<CaseStatus>;
        priority_name: string;
        fault_type_id: number | null;
        avenue_of_feedback: FeedbackAvenue;
        feedback_detail: string;
        other_locations: string | null;
        requestor_user_id: number | null;
        requestor_name: string | null;
        requestor_phone: string | null;
        requestor_email: string | null;
        recorded_by: number | null;
        recorded_at: string;
        reported_at: string;
        completed_at: string | null;
        custom_fields: Generated<Record<string, unknown>>;
      };
  }
}

import type { CaseStatus, FeedbackAvenue } from '@precinct/shared-api/cases';
import type { CustomFieldKind } from '@precinct/shared-api/contracts';
import type { Generated } from 'kysely';
import type { TreeColumns, Versioned } from '../../platform';
import type { SlaTargets } from '../contracts';

type OfContract = Versioned & { contract_id: number };

declare module '../../platform/db/tables' {
  interface Tables {
    cases: OfContract &
      SlaTargets & {
        property_id: number;
        service_category_id: number | null;
        case_number: string;
        status: Generated<CaseStatus>;
        priority_name: string;
        fault_type_id: number | null;
        nature_feedback_id: number | null;
        avenue_of_feedback: FeedbackAvenue;
        feedback_detail: string;
        other_locations: string | null;
        requestor_user_id: number | null;
        requestor_name: string | null;
        requestor_phone: string | null;
        requestor_email: string | null;
        requestor_type_id: number | null;
        requestor_company_id: number | null;
        person_in_charge_id: number | null;
        /** Of a duplicate, which follows it. */
        parent_case_id: number | null;
        recorded_by: number | null;
        recorded_at: string;
        reported_at: string;
        responded_at: string | null;
        attended_at: string | null;
        completed_at: string | null;
        closed_at: string | null;
        paused_at: string | null;
        /** The first target that is not yet reached, while the clock runs. */
        due_at: string | null;
        warn_at: string | null;
        /** What has been told about `due_at`. */
        alert: 'At risk' | 'Breached' | null;
        /** Fixed when the case is logged, so that switching the module leaves open cases on their own path. */
        is_nlt: Generated<boolean>;
        escalated_at: string | null;
        escalated_to: string | null;
        escalation_email_id: number | null;
        remind_at: string | null;
        rating: number | null;
        rating_comment: string | null;
        rated_at: string | null;
        tenant_site_id: number | null;
        /** From the tenant's page, so that a report which is sent twice is logged once. */
        request_key: string | null;
        custom_fields: Generated<Record<string, unknown>>;
      };
    case_pauses: Versioned & {
      case_id: number;
      paused_at: string;
      resumed_at: string | null;
      reason: string;
    };
    case_settings: OfContract & {
      warn_percent: number;
      reminder_hours: number;
      auto_close_days: number | null;
    };
    case_fields: OfContract & {
      key: string;
      label: string;
      kind: CustomFieldKind;
      required: boolean;
      choices: string[];
    };
    feedback_natures: OfContract &
      TreeColumns & {
        service_category_id: number | null;
        priority_name: string | null;
        is_public: Generated<boolean>;
        is_outage: Generated<boolean>;
        active: Generated<boolean>;
      };
    requestor_types: Versioned & {
      contract_id: number | null;
      name: string;
      description: string | null;
      active: boolean;
    };
    requestor_companies: OfContract & {
      requestor_type_id: number | null;
      name: string;
      email_domain: string | null;
    };
    routing_rules: OfContract & {
      property_id: number | null;
      service_category_id: number | null;
      role_id: number;
      user_id: number | null;
      operating_hour_id: number | null;
    };
    tenant_sites: OfContract & {
      property_id: number;
      name: string;
      welcome: string | null;
      token: string;
      is_listed: boolean;
      active: boolean;
    };
    old_cases: OfContract &
      Record<
        | 'status'
        | 'completed_at'
        | 'location'
        | 'category'
        | 'priority_name'
        | 'action_taken'
        | `requestor_${'name' | 'phone' | 'email'}`,
        string | null
      > & {
        case_number: string;
        reported_at: string;
        feedback_detail: string;
      };
  }
}

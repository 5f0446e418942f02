import type { HotButtonAvenue, HotButtonStatus } from '@precinct/shared-api/cases';
import type { Generated } from 'kysely';
import type { Versioned } from '../../../platform';
import type { SlaTargets } from '../../contracts';

declare module '../../../platform/db/tables' {
  interface Tables {
    hot_buttons: Versioned &
      SlaTargets & {
        contract_id: number;
        property_id: number;
        case_number: string;
        status: Generated<HotButtonStatus>;
        division: string | null;
        feedback_detail: string;
        other_locations: string | null;
        priority_name: string;
        deliverables: string | null;
        proposed_timeline: string | null;
        completion_rate: number;
        avenue_of_feedback: HotButtonAvenue;
        nature_of_feedback: string | null;
        requestor_name: string | null;
        /** Its owner. */
        user_id: number | null;
        work_order_id: number | null;
        expiry_date: string | null;
        told_expiry_date: string | null;
        reported_at: string;
        recorded_at: string;
        recorded_by: number;
        completed_at: string | null;
      };
    /** Each is one further location, one category or one asset. */
    hot_button_subjects: Versioned & {
      hot_button_id: number;
      position: number;
      property_id: number | null;
      service_category_id: number | null;
      equipment_id: number | null;
    };
    hot_button_links: Versioned & { hot_button_id: number; case_id: number };
  }
}

import type { RateFlag } from '@precinct/shared-api/contracts';
import type {
  Assignees,
  IssueSource,
  IssueStatus,
  JobOrigin,
  JobStatus,
  Recurrence,
} from '@precinct/shared-api/jobs';
import type { Generated, GeneratedAlways } from 'kysely';
import type { Versioned } from '../../platform';
import type { SlaTargets } from '../contracts';

type OfProgramme = Versioned & { contract_id: number; maintenance_id: number };

declare module '../../platform/db/tables' {
  interface Tables {
    job_rules: {
      id: Generated<number>;
      fingerprint: string;
      sor_item_id: number | null;
      service_category_id: number | null;
      instructions: string | null;
      flags: RateFlag[];
      preset_actions: string[];
      geo_fencing_applicable_states: string[];
      number_of_required_signature: number;
      checklist_id: number | null;
      pre_condition_id: number | null;
    };
    schedules: OfProgramme &
      Recurrence & {
        start_date: string;
        end_date: string;
        rule: string;
        covers_all: boolean;
        spread_days: number;
        generated_until: string | null;
      };
    schedule_subjects: {
      id: Generated<number>;
      schedule_id: number;
      equipment_id: number | null;
      property_id: number | null;
      subject_id: GeneratedAlways<number>;
      start_date: string;
    };
    projects: OfProgramme & {
      supplier_contract_id: number;
      code: string;
      name: string;
      start_date: string;
      end_date: string;
      description: string | null;
    };
    jobs: OfProgramme &
      Assignees & {
        property_id: number;
        equipment_id: number | null;
        subject_id: GeneratedAlways<number>;
        job_rule_id: number;
        schedule_id: number | null;
        project_id: number | null;
        previous_job_id: number | null;
        job_number: string;
        job_status: JobStatus;
        origin: JobOrigin;
        occurrence_date: string;
        planned_date: string;
        tolerance_days: number;
        due_from: GeneratedAlways<string>;
        due_by: GeneratedAlways<string>;
        grace_until: string | null;
        order_id: number | null;
        created_at: string;
        started_at: string | null;
        ended_at: string | null;
        completed_at: string | null;
        completed_by: number | null;
        endorsed_at: string | null;
        endorsed_by: number | null;
        verified_at: string | null;
        verified_by: number | null;
        is_late: Generated<boolean>;
        score: string | null;
      };
    issues: Versioned &
      SlaTargets & {
        contract_id: number;
        property_id: number;
        equipment_id: number | null;
        supplier_id: number | null;
        service_category_id: number | null;
        source: IssueSource;
        job_id: number | null;
        entry_id: number | null;
        safety_job_id: number | null;
        remark_id: number | null;
        issue_number: string;
        status: IssueStatus;
        description: string;
        priority: string;
        is_automatic: Generated<boolean>;
        raised_by: number;
        raised_at: string;
        resolved_at: string | null;
      };
  }
}

import type { InspectionStatus, RiskLevel } from '@precinct/shared-api/safety';
import type { Versioned } from '../../platform';

declare module '../../platform/db/tables' {
  interface Tables {
    safety_inspections: Versioned & {
      contract_id: number;
      property_id: number;
      equipment_id: number | null;
      supplier_id: number | null;
      checklist_template_id: number | null;
      checklist_id: number;
      job_number: string;
      status: InspectionStatus;
      inspection_date: string;
      project_name: string | null;
      project_manager: string | null;
      score: string | null;
      submitted_by_id: number | null;
      submitted_at: string | null;
      acknowledged_by_id: number | null;
      acknowledged_at: string | null;
    };
    safety_findings: Versioned & {
      safety_job_id: number;
      remark_id: number;
      risk_level: RiskLevel;
      infringement_information: string | null;
      corrective_action: string | null;
      preventive_action: string | null;
      responsible_person_by_id: number | null;
    };
  }
}

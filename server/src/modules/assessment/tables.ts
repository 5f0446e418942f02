import type { AssessmentRow, MeasuredSource, Scheme, ScoreSource } from '@precinct/shared-api/assessment';
import type { Generated } from 'kysely';
import type { Versioned } from '../../platform';

/** How a month is scored. */
export type Terms = Pick<
  Scheme,
  `${ScoreSource}_weight` | 'pass_score' | 'percent_per_point' | 'max_percent'
>;

type OfScheme = Versioned & { contract_id: number; scheme_id: number };
type OfAssessment = Versioned & { assessment_id: number };

declare module '../../platform/db/tables' {
  interface Tables {
    assessment_schemes: Versioned & Terms & { contract_id: number; supplier_contract_id: number };
    contract_sums: OfScheme & { property_id: number; monthly_sum: string };
    maintenance_weights: OfScheme & { maintenance_id: number; weight: number };
    deduction_rates: OfScheme & { description: string; unit: string; rates: string };
    assessments: OfScheme & { [Key in keyof Terms]: Terms[Key] | null } & {
      month: string;
      status: Generated<AssessmentRow['status']>;
      score: string | null;
      total_deduction: string | null;
      finalised_by: number | null;
      finalised_at: string | null;
      rate_damages_id: number | null;
    };
    assessed_properties: OfAssessment & {
      property_id: number;
      feedback_from_rc: string | null;
      feedback_from_sm: string | null;
      remarks: string | null;
      adjustment: Generated<string>;
      adjustment_reason: string | null;
      monthly_sum: string | null;
    };
    excuses: OfAssessment & { source: MeasuredSource; record_id: number; reason: string };
    deductions: OfAssessment & {
      property_id: number;
      rates_of_deduction_setting_id: number;
      description: string;
      unit: string;
      quantity: string;
      rates: string;
      total: string;
      remarks: string | null;
      user_id: number;
    };
  }
}

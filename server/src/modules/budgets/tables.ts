import type { BudgetEntry, BudgetStatus } from '@precinct/shared-api/budgets';
import type { Generated } from 'kysely';
import type { Versioned } from '../../platform';

declare module '../../platform/db/tables' {
  interface Tables {
    budgets: Versioned & {
      contract_id: number;
      name: string;
      dept_code: string | null;
      financial_year_start: string;
      financial_year_end: string;
      status: BudgetStatus;
      revision_count: Generated<number>;
      created_by: number;
      updated_by: number;
    };
    budget_entries: Versioned &
      Pick<
        BudgetEntry,
        | 'contract_id'
        | 'budget_header_id'
        | 'fm_code_id'
        | 'description'
        | 'budget_category'
        | 'property_id'
        | 'service_category_id'
        | 'work_type'
        | 'status'
        | 'revision'
        | 'amounts'
        | 'total'
      >;
  }
}

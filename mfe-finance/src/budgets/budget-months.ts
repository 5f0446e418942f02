import { addMonths } from '@precinct/shared-api';
import type { BudgetRow } from '@precinct/shared-api/budgets';

/** The first days of its twelve months. */
export const monthsOf = ({ financial_year_start }: BudgetRow): string[] =>
  Array.from({ length: 12 }, (_, at) => addMonths(financial_year_start, at));

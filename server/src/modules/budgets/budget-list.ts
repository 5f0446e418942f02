import { addMonths } from '@precinct/shared-api';
import { type BudgetRow, budgetsApi } from '@precinct/shared-api/budgets';
import { sql } from 'kysely';
import { type Condition, type Context, defineList, onWholeContract, type Stored } from '../../platform';

export type StoredBudget = Stored<'budgets'>;

/** Of `budget_entries`: it is no revision that is still to be approved. */
export const COUNTS: Condition = sql<boolean>`budget_entries.status not in ('rev-draft', 'rev-pending')`;

export const budgetList = defineList(
  budgetsApi.list,
  ({ actor }) => sql<BudgetRow>`(
  select budgets.*, budgets.contract_id as client_contract_id, contracts.name as contract_name, contracts.name as client_contract_name, time_zone,
    overspend_rule, author.name as created_by_name, editor.name as updated_by_name, sums.*
  from budgets
  join contracts on contracts.id = budgets.contract_id
  join contract_settings settings on settings.contract_id = contracts.id
  join users author on author.id = created_by
  join users editor on editor.id = updated_by
  cross join lateral (
    select coalesce(sum(total) filter (where ${COUNTS} and budget_category = 'Revenue'), 0.00) as total_budget_revenue,
      coalesce(sum(total) filter (where ${COUNTS} and budget_category = 'Expense'), 0.00) as total_budget_expenses,
      max(case status when 'rev-pending' then 'Pending Approval' when 'rev-draft' then 'Draft' end) as revision_status
    from budget_entries where budget_header_id = budgets.id
  ) sums
  where ${onWholeContract(actor, 'budget:read', 'budgets.contract_id')}
)`,
);

export const entriesOf = ({ db }: Context, budgetId: number): Promise<Stored<'budget_entries'>[]> =>
  db
    .selectFrom('budget_entries')
    .selectAll()
    .where('budget_header_id', '=', budgetId)
    .orderBy('id')
    .execute();

export const monthsOf = ({ financial_year_start }: { financial_year_start: string }): string[] =>
  Array.from({ length: 12 }, (_, at) => addMonths(financial_year_start, at));

import { type BudgetMovement, trackingApi, type TrackingRow } from '@precinct/shared-api/budgets';
import { type RawBuilder, sql } from 'kysely';
import { type Context, defineList, type Route, route } from '../../platform';
import { glCodeOfFmCode } from '../ledger';
import { budgetList, COUNTS, monthsOf } from './budget-list';
import { type BudgetYear, movements } from './movements';

type OfBudget = { budget_header_id: number; budget: BudgetYear };

/** Of a row that has `fm_code_id`. What came in is a credit, so its sign is turned. */
const directionIn = ({ id }: BudgetYear, column: string): RawBuilder<number> => sql<number>`
  (case when exists (select from budget_entries where budget_header_id = ${id} and budget_category = 'Revenue' and fm_code_id = ${sql.ref(column)}) then -1 else 1 end)`;

const trackingList = defineList(
  trackingApi.list,
  (_, { budget }: OfBudget) => sql<TrackingRow>`(
  with figures as (
    select fm_code_id, calendar_month, sum(budget) as budget, sum(committed) as committed, sum(actual) * ${directionIn(budget, 'parts.fm_code_id')} as actual
    from (
      select fm_code_id, (${budget.financial_year_start}::text::date + (month - 1) * interval '1 month')::date as calendar_month,
        amount as budget, 0.00 as committed, 0.00 as actual
      from budget_entries, unnest(amounts) with ordinality as months (amount, month) where budget_header_id = ${budget.id} and ${COUNTS}
      union all
      select fm_code_id, calendar_month, 0.00, committed_amount, actual_amount from ${movements(budget)} movements
    ) parts group by fm_code_id, calendar_month
  )
  select year.*, coalesce(fm_code, 'None') as fm_code, coalesce(description, 'Spent without an FM code') as description, ${glCodeOfFmCode('year.id')} as gl_code,
    case when ${directionIn(budget, 'year.id')} < 0 then 'Revenue' else 'Expense' end as budget_category,
    budget - committed - actual as balance, round((committed + actual) * 100 / nullif(budget, 0), 1) as used_percent,
    (select jsonb_agg(jsonb_build_object('calendar_month', month, 'budget', coalesce(one.budget, 0.00)::text,
        'committed', coalesce(one.committed, 0.00)::text, 'actual', coalesce(one.actual, 0.00)::text) order by month)
      from unnest(${monthsOf(budget)}::text[]::date[]) month left join figures one on one.fm_code_id = year.id and calendar_month = month) as months
  from (select fm_code_id as id, sum(budget) as budget, sum(committed) as committed, sum(actual) as actual from figures group by fm_code_id) year
  left join fm_codes on fm_codes.id = year.id
)`,
);

const movementList = defineList(
  trackingApi.detail,
  (_, { budget }: OfBudget) => sql<BudgetMovement>`(
  select min(movement.id) as id, budget_header_id, budget_referable_type, budget_referable_id, budget_referable_number, created_at, calendar_month,
    fm_code_id, fm_code, ${glCodeOfFmCode('movement.fm_code_id')} as gl_code,
    coalesce((select name from organizations where id = supplier_id), (select name from payees where id = payee_id), '') as payee_name,
    sum(committed_amount) as committed_amount, sum(actual_amount) * ${directionIn(budget, 'movement.fm_code_id')} as actual_amount
  from ${movements(budget)} movement left join fm_codes on fm_codes.id = fm_code_id
  group by budget_header_id, budget_referable_type, budget_referable_id, budget_referable_number, created_at, calendar_month, fm_code_id, fm_code, supplier_id, payee_id
)`,
);

async function located<Input extends { budget_header_id: number }>(
  ctx: Context,
  input: Input,
): Promise<Input & OfBudget> {
  return { ...input, budget: await budgetList.one(ctx, { id: input.budget_header_id }) };
}

export const trackingRoutes: Route[] = [
  route(trackingApi.list, async (ctx, input) => trackingList.page(ctx, await located(ctx, input))),
  route(trackingApi.export, async (ctx, input) => trackingList.export(ctx, await located(ctx, input))),
  route(trackingApi.detail, async (ctx, input) => movementList.page(ctx, await located(ctx, input))),
  route(trackingApi.exportDetail, async (ctx, input) => movementList.export(ctx, await located(ctx, input))),
];

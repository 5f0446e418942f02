import { type BudgetBalance, type BudgetCheck, trackingApi } from '@precinct/shared-api/budgets';
import { type RawBuilder, sql } from 'kysely';
import {
  authorize,
  type Condition,
  type Context,
  isStaff,
  refuse,
  requireContract,
  type Route,
  route,
  todayAt,
} from '../../platform';
import { settingsOf } from '../contracts';
import { orderList } from '../orders';
import { COUNTS, type StoredBudget } from './budget-list';
import { grossUp, movements } from './movements';

interface Spending {
  contract_id: number;
  date: string;
  /** Of `movement`: those of the document that is checked, which are kept apart from the rest. */
  own: Condition;
  /** A query of `fm_code_id` and `amount`, for what the budget does not count yet. Left out, it is the document's own movements. */
  amounts?: RawBuilder<unknown>;
}

export const ofOrder = (id: number | undefined): Condition =>
  sql<boolean>`coalesce(movement.order_id = ${id ?? 0}, false)`;

export function budgetOn(
  { db }: Context,
  contractId: number,
  date: string,
): Promise<StoredBudget | undefined> {
  return db
    .selectFrom('budgets')
    .selectAll()
    .where((where) => where.and({ contract_id: contractId, status: 'Approved' }))
    .where('financial_year_start', '<=', date)
    .where('financial_year_end', '>=', date)
    .executeTakeFirst();
}

/** Each FM code that a document spends, with what the others have taken of its year. */
export async function checkBudget(
  ctx: Context,
  { contract_id, date, own, amounts }: Spending,
): Promise<BudgetCheck> {
  const { overspend_rule } = await settingsOf(ctx, contract_id);
  const budget = await budgetOn(ctx, contract_id, date);
  if (!budget) return { budget: null, overspend_rule, balances: [] };
  const { rows } = await sql<BudgetBalance>`
    with movement as ${movements(budget)},
    asked as (
      select coalesce(fm_code_id, 0) as id, sum(amount) as amount
      from (${amounts ?? sql`select fm_code_id, committed_amount + actual_amount as amount from movement where ${own}`}) given group by 1
    )
    select fm_codes.id as fm_code_id, fm_code, description, budget, committed, actual, amount, balance, amount > 0 and balance < 0 as is_over
    from asked left join fm_codes on fm_codes.id = asked.id
    cross join lateral (
      select coalesce(sum(total), 0.00) as budget from budget_entries
      where budget_header_id = ${budget.id} and fm_code_id = asked.id and budget_category = 'Expense' and ${COUNTS}
    ) planned
    cross join lateral (
      select coalesce(sum(committed_amount), 0.00) as committed, coalesce(sum(actual_amount), 0.00) as actual
      from movement where fm_code_id = asked.id and not ${own}
    ) spent
    cross join lateral (select budget - committed - actual - amount as balance) remaining
    order by fm_code
  `.execute(ctx.db);
  return { budget, overspend_rule, balances: rows };
}

function checkIsStaff({ actor }: Context): void {
  if (!isStaff(actor)) refuse("Only the estate's staff can see budgets");
}

export const checkRoutes: Route[] = [
  route(trackingApi.ofOrder, async (ctx, key) => {
    const {
      id,
      contract_id,
      supplier_id,
      order_status,
      order_issue_date: date,
    } = await orderList.one(ctx, key);
    checkIsStaff(ctx);
    const factor = grossUp(contract_id, sql`${supplier_id}::int`, sql`${date}::text::date`);
    const lines = sql`select fm_code_id, round(sum(net_amount) * ${factor}, 2) as amount from order_items where order_id = ${id} group by fm_code_id`;
    return checkBudget(ctx, {
      contract_id,
      date,
      own: ofOrder(id),
      amounts: order_status === 'Draft' || order_status === 'Rejected' ? lines : undefined,
    });
  }),

  route(trackingApi.check, async (ctx, { contract_id, order_id, supplier_id = 0, lines, ...input }) => {
    await requireContract(ctx, contract_id);
    checkIsStaff(ctx);
    const mayOrder =
      ctx.actor.isSuper ||
      ctx.actor.grants.some(
        (grant) =>
          grant.contractId === contract_id &&
          grant.permissions.some((one) => one === 'order:create' || one === 'order:update'),
      );
    if (!mayOrder) authorize(ctx.actor, 'order:create', { contract_id });
    if (order_id !== undefined) await orderList.one(ctx, { id: order_id });
    const date = input.date ?? (await todayAt(ctx, contract_id));
    const amounts = sql`
      select fm_codes.id as fm_code_id, round(sum(amount) * ${grossUp(contract_id, sql`${supplier_id}::int`, sql`${date}::text::date`)}, 2) as amount
      from jsonb_to_recordset(${JSON.stringify(lines)}) as line (sor_item_id int, fm_code_id int, amount numeric)
      left join sor_items on sor_items.id = sor_item_id and sor_items.contract_id = ${contract_id}
      left join fm_codes on fm_codes.contract_id = ${contract_id} and fm_codes.id = case when sor_item_id is null then line.fm_code_id else sor_items.fm_code_id end
      group by fm_codes.id`;
    return checkBudget(ctx, { contract_id, date, own: ofOrder(order_id), amounts });
  }),
];

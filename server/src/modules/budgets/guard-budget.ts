import { compareDecimals, formatMoney, negateMoney } from '@precinct/shared-api';
import type { BudgetBalance } from '@precinct/shared-api/budgets';
import { sql } from 'kysely';
import {
  type Condition,
  type Context,
  isStaff,
  logActivity,
  refuse,
  type Subscription,
} from '../../platform';
import { expenseSubmitted } from '../finance';
import { orderCommitted } from '../orders';
import { budgetOn, checkBudget, ofOrder } from './check-budget';

interface Guarded {
  table: 'orders' | 'expenses';
  id: number;
  contract_id: number;
  date: string;
  own: Condition;
  /** Left out, all that it spends. */
  fmCodeIds?: (number | null)[];
  /** An emergency is noted, and never held up. */
  isUrgent?: boolean;
}

function describe({ fm_code, balance }: BudgetBalance): string {
  return fm_code
    ? `${fm_code} would be ${formatMoney(negateMoney(balance))} over its budget`
    : 'Some of it has no FM code, so no budget covers that part';
}

/** Runs after the document counts. The lock makes those who spend at once see each other. */
async function guard(ctx: Context, { table, id, fmCodeIds, isUrgent, ...spending }: Guarded): Promise<void> {
  if (!(await budgetOn(ctx, spending.contract_id, spending.date))) return;
  await sql`select pg_advisory_xact_lock(hashtext('budget'), ${spending.contract_id})`.execute(ctx.db);
  const { balances, overspend_rule } = await checkBudget(ctx, spending);
  const over = balances.filter(
    ({ is_over, fm_code_id }) => is_over && (fmCodeIds?.includes(fm_code_id) ?? true),
  );
  if (over.length === 0) return;
  const words = over.map(describe).join('. ');
  if (overspend_rule === 'Warn' || isUrgent)
    return logActivity(ctx, table, id, { action: 'Over budget', remark: words, isInternal: true });
  refuse(
    isStaff(ctx.actor)
      ? `${words}. This contract blocks overspending, so revise the budget first`
      : "This cannot be ordered now. Ask the estate's staff",
  );
}

export const budgetGuards: Subscription[] = [
  orderCommitted.subscribe(
    (ctx, { order: { id, contract_id, order_issue_date: date, is_emergency }, changes }) => {
      const fmCodeIds = changes
        ?.filter(({ amount_change }) => compareDecimals(amount_change, '0') >= 0)
        .map(({ fm_code_id }) => fm_code_id);
      return guard(ctx, {
        table: 'orders',
        id,
        contract_id,
        date,
        own: ofOrder(id),
        fmCodeIds,
        isUrgent: is_emergency,
      });
    },
  ),
  expenseSubmitted.subscribe((ctx, { expense: { id, contract_id, expense_date: date } }) =>
    guard(ctx, {
      table: 'expenses',
      id,
      contract_id,
      date,
      own: sql<boolean>`(budget_referable_type = 'Expense' and budget_referable_id = ${id})`,
    }),
  ),
];

import { addMonths, startOfMonth, wallClock } from '@precinct/shared-api';
import { budgetEntriesApi, budgetsApi } from '@precinct/shared-api/budgets';
import type { Context, SystemContext } from '../../platform';
import { decideAll } from '../add-approvals';
import { call } from '../call';
import { type Demo, DEMO_ZONE } from '../set-up-estates';
import { daysAgo, type Step } from '../steps';
import { fmCodesOf } from './open-books';

const YEARLY: Record<string, string> = {
  'RM-ELEC': '18000.00',
  'RM-PLUM': '36000.00',
  'RM-BUIL': '42000.00',
  'RM-LAND': '2400.00',
  'RM-LIFT': '150000.00',
  UTIL: '54000.00',
  ADMIN: '3000.00',
  HALL: '6000.00',
};

async function draftBudget(
  ctx: Context,
  client_contract_id: number,
  financial_year_start: string,
): Promise<number> {
  const { id } = await call(ctx, budgetsApi.create, {
    client_contract_id,
    financial_year_start,
    dept_code: 'ESTATES',
  });
  for (const { id: fm_code_id, fm_code, description } of await fmCodesOf(ctx, client_contract_id)) {
    const budget_category = fm_code === 'HALL' ? 'Revenue' : 'Expense';
    await call(ctx, budgetEntriesApi.create, {
      budget_header_id: id,
      fm_code_id,
      description,
      budget_category,
      total: YEARLY[fm_code] ?? '12000.00',
    });
  }
  return (await call(ctx, budgetsApi.submit, { id })).id;
}

/** Harbourside's two budgets are three months into their year. The estate's has a revision that waits, and next year's draft. */
export function budgetSteps(system: SystemContext, demo: Demo): Step[] {
  const start = addMonths(startOfMonth(wallClock(system.now, DEMO_ZONE).date), -3);
  const { harbour, lifts } = demo.contract;
  let id = 0;

  async function revise(ctx: Context): Promise<void> {
    const fm_code_id = (await fmCodesOf(ctx, harbour)).find(({ fm_code }) => fm_code === 'RM-LAND')?.id ?? 0;
    await call(ctx, budgetEntriesApi.create, {
      budget_header_id: id,
      fm_code_id,
      description: 'More pruning after the storms',
      total: '1800.00',
    });
    await call(ctx, budgetsApi.submit, { id });
    await call(ctx, budgetsApi.clone, {
      id,
      financial_year_start: addMonths(start, 12),
      dept_code: 'ESTATES',
      change_percent: '3',
    });
  }

  return [
    {
      at: daysAgo(system, 125),
      by: 'manager',
      act: async (ctx) => (id = await draftBudget(ctx, harbour, start)),
    },
    { at: daysAgo(system, 125), by: 'manager', act: (ctx) => draftBudget(ctx, lifts, start) },
    { at: daysAgo(system, 124), by: 'approver', act: (ctx) => decideAll(ctx, 'Budget') },
    { at: daysAgo(system, 1.2), by: 'manager', act: revise },
  ];
}

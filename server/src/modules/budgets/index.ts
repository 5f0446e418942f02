import { budgetsApi } from '@precinct/shared-api/budgets';
import { defineSearch, type Module, route } from '../../platform';
import { followBudgetApprovals, submitBudget, withdrawBudget } from './approve-budget';
import { budgetEntries, budgetWorkbook } from './budget-entries';
import { budgetList } from './budget-list';
import { budgets, cloneBudget } from './budgets';
import { checkRoutes } from './check-budget';
import { budgetGuards } from './guard-budget';
import { trackingRoutes } from './tracking';

export const budgetsModule: Module = {
  routes: [
    ...[budgets.routes, budgetEntries.routes, trackingRoutes, checkRoutes].flat(),
    route(budgetsApi.submit, (ctx, key) => submitBudget(ctx, key).then(() => budgets.get(ctx, key))),
    route(budgetsApi.withdraw, (ctx, key) => withdrawBudget(ctx, key).then(() => budgets.get(ctx, key))),
    route(budgetsApi.clone, cloneBudget),
    route(budgetsApi.workbook, budgetWorkbook),
  ],
  subscriptions: [followBudgetApprovals, ...budgetGuards],
  attachmentOwners: [
    { table: 'budgets', changePermission: 'budget:update', find: (ctx, id) => budgetList.one(ctx, { id }) },
  ],
  constraints: {
    budgets_apart: {
      field: 'financial_year_start',
      message: "This year overlaps another of the contract's budgets",
    },
  },
  searches: [
    defineSearch(budgetList, {
      title: 'name',
      detail: ['contract_name'],
      text: ['name'],
      page: '/v2/budget/{id}',
    }),
  ],
};

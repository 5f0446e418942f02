import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { BUDGETS } from './addresses';

const ofBudget = (path: string, title: string, load: PageDefinition['load']): PageDefinition => ({
  paths: [`${BUDGETS}/:id${path}`],
  title,
  access: 'budget:read',
  parent: BUDGETS,
  load,
});

export const budgetPages: PageDefinition[] = [
  {
    paths: [BUDGETS],
    title: 'Budgets',
    access: 'budget:read',
    menu: { group: menuGroups.finance, order: 80, icon: 'chart' },
    load: () => import('./BudgetListPage'),
  },
  ofBudget('', 'Budget', () => import('./BudgetPage')),
  ofBudget('/budget-tracking', 'Budget tracking', () => import('./tracking/TrackingPage')),
  ofBudget('/budget-tracking/detail', 'Budget tracking detail', () => import('./tracking/MovementsPage')),
];

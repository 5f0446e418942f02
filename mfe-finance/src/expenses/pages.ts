import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { EXPENSES } from '../addresses';

export const expensePages: PageDefinition[] = [
  {
    paths: [EXPENSES],
    title: 'Misc expenses',
    access: 'misc_expenses:read',
    menu: { group: menuGroups.finance, order: 45, icon: 'tag' },
    load: () => import('./ExpenseListPage'),
  },
  {
    paths: [`${EXPENSES}/:id`],
    title: 'Expense',
    access: 'misc_expenses:read',
    parent: EXPENSES,
    load: () => import('./ExpensePage'),
  },
];

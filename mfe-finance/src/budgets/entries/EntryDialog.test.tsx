import { type Budget, budgetEntriesApi, type BudgetEntry } from '@precinct/shared-api/budgets';
import { fmCodesApi } from '@precinct/shared-api/contracts';
import { fillIn, press, renderSignedIn, server } from '@precinct/shared-ui/testing';
import { screen, waitFor } from '@testing-library/react';
import { EntryDialog } from './EntryDialog';

const budget = { id: 1, contract_id: 1, status: 'Draft', financial_year_start: '2026-04-01' } as Budget;
const entry = {
  id: 7,
  version: 1,
  fm_code_id: 3,
  description: 'Lamps',
  budget_category: 'Expense',
  entry_type: 'Original',
  status: 'draft',
  total: '120.00',
  amounts: Array.from({ length: 12 }, () => '10.00'),
} as BudgetEntry;

const planner = { permissions: ['budget:update' as const] };

beforeEach(() => server.on(fmCodesApi.search, { items: [{ id: 3, name: 'RM-ELEC' }], total: 1 }));

test('a month that is left empty is saved as nothing, and the old total is not sent', async () => {
  server.on(budgetEntriesApi.update, entry);
  renderSignedIn(<EntryDialog budget={budget} entry={entry} onClose={jest.fn()} />, planner);
  await fillIn('May 2026', ' ');
  expect(await screen.findByText('Total $110.00')).toBeInTheDocument();

  await press('Save');
  await waitFor(() => expect(server.inputs(budgetEntriesApi.update)).toHaveLength(1));
  const saved = server.lastInput(budgetEntriesApi.update);
  expect(saved).toMatchObject({ total: null, amounts: entry.amounts.with(1, '0') });
});

test('an approved entry can only be read', async () => {
  renderSignedIn(
    <EntryDialog budget={budget} entry={{ ...entry, status: 'approved' }} onClose={jest.fn()} />,
    planner,
  );
  expect(await screen.findByLabelText('May 2026')).toBeDisabled();
  expect(screen.queryByRole('button', { name: 'Save' })).not.toBeInTheDocument();
});

import { type BudgetRow, budgetsApi } from '@precinct/shared-api/budgets';
import {
  DeleteAction,
  type ListColumn,
  ListScreen,
  NewAction,
  Page,
  SelectionAction,
} from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { budgetAddress } from './addresses';
import { NewBudgetDialog } from './budget-dialogs';
import { CloneSelected } from './CloneSelected';

const columns: ListColumn<BudgetRow>[] = [
  { key: 'name', width: 130, grow: true },
  { key: 'contract_name', width: 150, grow: true },
  { key: 'status', width: 140 },
  { key: 'revision_status', width: 140 },
  { key: 'financial_year_start', width: 116 },
  { key: 'financial_year_end', width: 116 },
  { key: 'total_budget_revenue', width: 122 },
  { key: 'total_budget_expenses', width: 122 },
];

export default function BudgetListPage(): ReactElement {
  const [isAdding, setAdding] = useState(false);
  return (
    <Page title="Budgets">
      <ListScreen
        name="budget-headers"
        list={budgetsApi.list}
        export={budgetsApi.export}
        columns={columns}
        link={budgetAddress}
        empty="Start one for a contract's financial year."
      >
        <NewAction endpoint={budgetsApi.create} label="New budget" onClick={() => setAdding(true)} />
        <SelectionAction endpoint={budgetsApi.clone} label="Clone" icon="copy">
          {(selection) => <CloneSelected {...selection} />}
        </SelectionAction>
        <DeleteAction endpoint={budgetsApi.delete} />
      </ListScreen>
      {isAdding && <NewBudgetDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}

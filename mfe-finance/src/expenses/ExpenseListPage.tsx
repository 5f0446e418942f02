import { expenseMoves, type ExpenseRow, expensesApi } from '@precinct/shared-api/finance';
import { DeleteAction, type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { EXPENSES, under } from '../addresses';
import { MoveMenu } from '../documents/moves/MoveMenu';
import { NewDocument } from '../documents/NewDocument';
import { ExpenseDialog } from './ExpenseDialog';

const columns: ListColumn<ExpenseRow>[] = [
  { key: 'expense_number', width: 140 },
  { key: 'status', width: 112 },
  { key: 'expense_date', width: 112 },
  { key: 'pay_to_name', width: 170, grow: true },
  { key: 'description', width: 190, grow: true },
  { key: 'due_date', width: 112 },
  { key: 'gst', width: 94 },
  { key: 'total', width: 110 },
];

export default function ExpenseListPage(): ReactElement {
  return (
    <Page title="Misc expenses">
      <ListScreen
        name="misc-expenses-listing"
        list={expensesApi.list}
        export={expensesApi.export}
        columns={columns}
        link={under(EXPENSES)}
        empty="Book a cost that has no order behind it, such as a licence fee."
      >
        <NewDocument endpoint={expensesApi.create} label="New expense">
          {(close) => <ExpenseDialog onClose={close} />}
        </NewDocument>
        <MoveMenu endpoint={expensesApi.move} moves={expenseMoves} />
        <DeleteAction endpoint={expensesApi.delete} />
      </ListScreen>
    </Page>
  );
}

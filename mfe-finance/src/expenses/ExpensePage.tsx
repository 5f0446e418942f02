import { type Expense, expenseMoves, expensesApi, expenseStatuses } from '@precinct/shared-api/finance';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  DialogButton,
  Facts,
  formatDate,
  formatMoney,
  formatNumber,
  PrintButton,
  RecordPage,
  Section,
  useRecordId,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { DocumentPage } from '../documents/DocumentPage';
import { MoveButtons } from '../documents/moves/MoveButtons';
import { PayButton } from '../vouchers/PayButton';
import { ExpenseDialog } from './ExpenseDialog';

function ExpenseView({ expense }: { expense: Expense }): ReactElement {
  const { id, contract_id, expense_number, status } = expense;
  const mayUpdate = useCan()('misc_expenses:update', { contract_id });
  return (
    <DocumentPage
      number={expense_number}
      document={expense}
      tones={expenseStatuses}
      table="expenses"
      mayUpdate={mayUpdate}
      actions={
        <>
          {(status === 'Submitted' || status === 'In Payment') && (
            <PayButton type="Expense" document={expense} />
          )}
          <MoveButtons
            endpoint={expensesApi.move}
            moves={expenseMoves}
            document={expense}
            number={expense_number}
          />
          {mayUpdate && status === 'Draft' && (
            <DialogButton label="Edit" icon="edit">
              {(close) => <ExpenseDialog expense={expense} onClose={close} />}
            </DialogButton>
          )}
          <PrintButton endpoint={expensesApi.pdf} input={{ id }} />
        </>
      }
    >
      <Section title="Details">
        <Facts
          wide={['Description']}
          items={{
            Description: expense.description,
            Payee: expense.pay_to_name,
            "Payee's bill no.": expense.reference,
            Date: formatDate(expense.expense_date),
            Due: formatDate(expense.due_date),
            Amount: formatMoney(expense.amount),
            Tax: `${expense.tax_code} ${formatNumber(expense.tax_rate)}%`,
            GST: formatMoney(expense.gst),
            Total: <strong>{formatMoney(expense.total)}</strong>,
            Contract: expense.contract_name,
            'FM code': expense.fm_code,
            'GL account': expense.gl_code,
            'Created by': expense.created_by_name,
          }}
        />
      </Section>
    </DocumentPage>
  );
}

export default function ExpensePage(): ReactElement {
  return (
    <RecordPage query={useApi(expensesApi.get, { id: useRecordId() })}>
      {(expense) => <ExpenseView expense={expense} />}
    </RecordPage>
  );
}

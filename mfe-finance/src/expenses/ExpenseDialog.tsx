import { type Expense, expensesApi } from '@precinct/shared-api/finance';
import { DateInput, DecimalInput, FieldRow, fieldsOf, FormDialog, messages } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { EXPENSES, under } from '../addresses';
import { CodingFields } from '../documents/fields/CodingFields';
import { ContractField } from '../documents/fields/ContractField';
import { PayeeFields } from '../documents/fields/PayeeFields';
import { TaxPicker } from '../documents/fields/TaxPicker';
import { useToday } from '../documents/use-today';

const Field = fieldsOf(expensesApi.create);
const OF_CONTRACT = { pay_to_id: null, fm_code_id: null, gl_code_id: null };

export function ExpenseDialog({
  expense,
  onClose,
}: {
  expense?: Expense;
  onClose: () => void;
}): ReactElement {
  const navigate = useNavigate();
  const today = useToday();
  return (
    <FormDialog
      title={expense ? `Edit ${expense.expense_number}` : 'New expense'}
      width={760}
      endpoint={expense ? expensesApi.update : expensesApi.create}
      initial={expense ?? { pay_to_type: 'Supplier', expense_date: today }}
      success={expense ? messages.updated : messages.added}
      onClose={onClose}
      onSaved={(saved) => void (expense ?? navigate(under(EXPENSES)(saved)))}
    >
      {!expense && (
        <FieldRow>
          <ContractField permission="misc_expenses:create" resets={OF_CONTRACT} />
          <PayeeFields />
        </FieldRow>
      )}
      <Field name="description" label="Description" required />
      <FieldRow>
        <Field name="reference" label="Payee's bill no." />
        <Field name="expense_date" label="Date" required>
          <DateInput />
        </Field>
        <Field name="due_date" label="Due" hint="Left blank, by the payment terms.">
          <DateInput />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="amount" label="Amount before GST" required>
          <DecimalInput money />
        </Field>
        <Field name="tax_version_id" label="Tax">
          <TaxPicker />
        </Field>
        <Field name="printed_gst" label="GST on the bill" hint="Only if it differs by rounding.">
          <DecimalInput money />
        </Field>
      </FieldRow>
      <CodingFields budgetHint="The budget that it spends." />
    </FormDialog>
  );
}

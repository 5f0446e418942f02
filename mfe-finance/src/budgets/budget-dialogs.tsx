import { addMonths } from '@precinct/shared-api';
import { type BudgetRow, budgetsApi } from '@precinct/shared-api/budgets';
import { DateInput, DecimalInput, FieldRow, fieldsOf, FormDialog, messages } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { ContractField } from '../documents/fields/ContractField';
import { budgetAddress } from './addresses';

const Field = fieldsOf(budgetsApi.create);
const CloneField = fieldsOf(budgetsApi.clone);

interface BudgetDialogProps {
  budget: BudgetRow;
  onClose: () => void;
}

function YearFields(): ReactElement {
  return (
    <FieldRow>
      <Field
        name="financial_year_start"
        label="Financial year starts"
        required
        hint="Twelve months, from the first of this month."
      >
        <DateInput />
      </Field>
      <Field name="dept_code" label="Department code" />
    </FieldRow>
  );
}

export function NewBudgetDialog({ onClose }: Pick<BudgetDialogProps, 'onClose'>): ReactElement {
  const navigate = useNavigate();
  return (
    <FormDialog
      title="New budget"
      endpoint={budgetsApi.create}
      success={messages.added}
      onClose={onClose}
      onSaved={(budget) => void navigate(budgetAddress(budget))}
    >
      <ContractField permission="budget:create" />
      <YearFields />
    </FormDialog>
  );
}

export function EditBudgetDialog({ budget, onClose }: BudgetDialogProps): ReactElement {
  const { id, version, financial_year_start, dept_code } = budget;
  return (
    <FormDialog
      title={`Edit ${budget.name}`}
      endpoint={budgetsApi.update}
      initial={{ id, version, financial_year_start, dept_code }}
      success={messages.updated}
      onClose={onClose}
    >
      <YearFields />
    </FormDialog>
  );
}

export function CloneBudgetDialog({ budget, onClose }: BudgetDialogProps): ReactElement {
  const { id, financial_year_start, dept_code } = budget;
  const navigate = useNavigate();
  return (
    <FormDialog
      title={`Clone ${budget.name}`}
      endpoint={budgetsApi.clone}
      initial={{
        id,
        financial_year_start: addMonths(financial_year_start, 12),
        dept_code,
        change_percent: '0',
      }}
      submitLabel="Clone"
      success={messages.cloned}
      onClose={onClose}
      onSaved={(clone) => void navigate(budgetAddress(clone))}
    >
      <YearFields />
      <CloneField
        name="change_percent"
        label="Change every amount by (%)"
        required
        hint="3 raises them by 3%, and -3 lowers them. Approved revisions are included."
      >
        <DecimalInput />
      </CloneField>
    </FormDialog>
  );
}

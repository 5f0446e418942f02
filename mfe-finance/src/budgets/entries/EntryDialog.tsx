import {
  type Budget,
  budgetCategories,
  budgetEntriesApi,
  type BudgetEntry,
} from '@precinct/shared-api/budgets';
import { contractLookups, fmCodesApi } from '@precinct/shared-api/contracts';
import { orderTypes } from '@precinct/shared-api/orders';
import { useCan } from '@precinct/shared-auth';
import { ChoiceInput, FieldRow, fieldsOf, FormDialog, messages, Picker } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { monthsOf } from '../budget-months';
import { AmountFields } from './AmountFields';

const Field = fieldsOf(budgetEntriesApi.create);

interface EntryDialogProps {
  budget: Budget;
  entry?: BudgetEntry;
  onClose: () => void;
}

/** A month that is left empty has no budget. */
function withEveryMonth<Values extends { amounts?: unknown }>(values: Values): Values {
  const amounts = values.amounts as (string | null)[] | null | undefined;
  return { ...values, amounts: amounts?.map((amount) => amount?.trim() || '0') };
}

export function EntryDialog({ budget, entry, onClose }: EntryDialogProps): ReactElement {
  const contract = { contract_id: budget.contract_id };
  const isRevision = budget.status === 'Approved';
  const mayUpdate = useCan()('budget:update', contract);
  const dialog = { width: 760, toInput: withEveryMonth, onClose };
  const fields = (
    <>
      <FieldRow>
        <Field name="fm_code_id" label="FM code" required>
          <Picker lookup={fmCodesApi.search} params={contract} empty="This contract has no FM codes" />
        </Field>
        <Field name="budget_category" label="Category" required>
          <ChoiceInput choices={budgetCategories} />
        </Field>
      </FieldRow>
      <Field name="description" label="Description" required />
      <FieldRow>
        <Field name="property_id" label="Location">
          <Picker lookup={contractLookups.properties} params={contract} placeholder="Any" allowClear />
        </Field>
        <Field name="service_category_id" label="Service">
          <Picker lookup={contractLookups.serviceCategories} params={contract} placeholder="Any" allowClear />
        </Field>
        <Field name="work_type" label="Work type">
          <ChoiceInput choices={orderTypes} placeholder="Any" allowClear />
        </Field>
      </FieldRow>
      <AmountFields
        months={monthsOf(budget)}
        startsByMonth={entry !== undefined}
        isChange={entry ? entry.entry_type === 'Revision' : isRevision}
      />
    </>
  );

  if (!entry) {
    return (
      <FormDialog
        {...dialog}
        title={isRevision ? 'New revision entry' : 'New entry'}
        endpoint={budgetEntriesApi.create}
        initial={{ budget_header_id: budget.id, budget_category: 'Expense' }}
        success={messages.added}
      >
        {fields}
      </FormDialog>
    );
  }
  const readOnly = !mayUpdate || budgetEntriesApi.list.whyNotSelectable?.(entry) !== undefined;
  return (
    <FormDialog
      {...dialog}
      title={readOnly ? 'Budget entry' : 'Edit budget entry'}
      endpoint={budgetEntriesApi.update}
      initial={{ ...entry, total: null }}
      readOnly={readOnly}
      success={messages.updated}
    >
      {fields}
    </FormDialog>
  );
}

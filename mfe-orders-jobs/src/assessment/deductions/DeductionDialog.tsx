import type { InputOf } from '@precinct/shared-api';
import { assessmentsApi, type Deduction, deductionRatesApi } from '@precinct/shared-api/assessment';
import { useApi } from '@precinct/shared-auth';
import {
  DecimalInput,
  FieldRow,
  fieldsOf,
  formatMoney,
  formatNumber,
  FormDialog,
  messages,
} from '@precinct/shared-ui';
import { Select } from 'antd';
import type { ReactElement } from 'react';
import type { Assessment } from '../AssessmentFrame';

type DeductionInput = InputOf<typeof assessmentsApi.enterDeductions>['items'][number];

const Field = fieldsOf(assessmentsApi.enterDeductions);
const SEARCH = { optionFilterProp: 'label' };

interface DeductionDialogProps {
  assessment: Assessment;
  edited?: Deduction;
  onClose: () => void;
}

export function DeductionDialog({
  assessment: { month, report },
  edited,
  onClose,
}: DeductionDialogProps): ReactElement {
  const { data: rates } = useApi(deductionRatesApi.list, { scheme_id: month.scheme_id, limit: -1 });
  const item = edited
    ? { ...edited, quantity: formatNumber(edited.quantity) }
    : ({ quantity: '1' } as DeductionInput);
  return (
    <FormDialog
      title={edited ? 'Edit deduction' : 'New deduction'}
      endpoint={assessmentsApi.enterDeductions}
      initial={{ ...month, items: [item], removed_ids: [] }}
      success={edited ? messages.updated : messages.added}
      onClose={onClose}
    >
      <Field name={['items', 0, 'rates_of_deduction_setting_id']} label="Breach" required>
        <Select
          showSearch={SEARCH}
          notFoundContent="No such rate. Rates are added in the settings"
          options={rates?.items.map(({ id, description, unit, rates: rate }) => ({
            value: id,
            label: `${description} (${formatMoney(rate)} / ${unit})`,
          }))}
        />
      </Field>
      <FieldRow>
        <Field name={['items', 0, 'property_id']} label="Property" required>
          <Select
            showSearch={SEARCH}
            options={report.properties.map(({ property_id, property_name }) => ({
              value: property_id,
              label: property_name,
            }))}
          />
        </Field>
        <Field name={['items', 0, 'quantity']} label="Quantity" required>
          <DecimalInput />
        </Field>
      </FieldRow>
      <Field name={['items', 0, 'remarks']} label="Remarks" />
    </FormDialog>
  );
}

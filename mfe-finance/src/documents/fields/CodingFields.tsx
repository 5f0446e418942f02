import { fmCodesApi } from '@precinct/shared-api/contracts';
import { expensesApi } from '@precinct/shared-api/finance';
import { chartApi } from '@precinct/shared-api/ledger';
import { FieldRow, fieldsOf, Picker } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useFormContract } from './use-form-value';

const Field = fieldsOf(expensesApi.create);

/** Where a document without lines is booked. */
export function CodingFields({ budgetHint }: { budgetHint: string }): ReactElement {
  const contract = useFormContract();
  return (
    <FieldRow>
      <Field name="fm_code_id" label="FM code" hint={budgetHint}>
        <Picker lookup={fmCodesApi.search} params={contract} allowClear />
      </Field>
      <Field name="gl_code_id" label="GL account" hint="Left blank, it takes the usual account.">
        <Picker lookup={chartApi.search} params={contract && { ...contract, direct: true }} allowClear />
      </Field>
    </FieldRow>
  );
}

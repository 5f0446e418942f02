import { payeesApi, payeeTypes, vouchersApi } from '@precinct/shared-api/finance';
import { ChoiceInput, fieldsOf, Picker } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import { useFormContract, useFormValue } from './use-form-value';

const Field = fieldsOf(vouchersApi.create);

/** A supplier or another payee. `resets` are the values to go back to when either changes. */
export function PayeeFields({ resets = {} }: { resets?: object }): ReactElement {
  const form = Form.useFormInstance();
  const contract = useFormContract();
  const pay_to_type = useFormValue<(typeof payeeTypes)[number]>('pay_to_type');
  return (
    <>
      <Field name="pay_to_type" label="Pay to" required>
        <ChoiceInput
          choices={payeeTypes}
          onChange={() => form.setFieldsValue({ ...resets, pay_to_id: null })}
        />
      </Field>
      <Field name="pay_to_id" label="Payee" required>
        <Picker
          key={pay_to_type}
          lookup={payeesApi.search}
          params={contract && { ...contract, pay_to_type }}
          empty={
            pay_to_type === 'Other' ? 'Add one under Other payees' : 'No supplier is linked to this contract'
          }
          onPick={() => form.setFieldsValue(resets)}
        />
      </Field>
    </>
  );
}

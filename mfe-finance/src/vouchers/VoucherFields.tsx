import { type PaymentMode, paymentModes, vouchersApi } from '@precinct/shared-api/finance';
import { ChoiceInput, DateInput, FieldRow, fieldsOf } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import { useFormValue } from '../documents/fields/use-form-value';

const Field = fieldsOf(vouchersApi.create);

export function VoucherFields(): ReactElement {
  const form = Form.useFormInstance();
  const mode = useFormValue<PaymentMode>('payment_mode');
  return (
    <>
      <FieldRow>
        <Field name="pv_date" label="Date" required>
          <DateInput />
        </Field>
        <Field name="payment_mode" label="Paid by" required>
          <ChoiceInput
            choices={paymentModes}
            onChange={() => form.setFieldsValue({ cheque_number: null, cheque_date: null })}
          />
        </Field>
        <Field name="pv_references" label="Reference" />
      </FieldRow>
      {mode === 'Cheque' && (
        <FieldRow>
          <Field name="cheque_number" label="Cheque no." />
          <Field name="cheque_date" label="Cheque date">
            <DateInput />
          </Field>
        </FieldRow>
      )}
      <Field name="remark" label="Remark" />
    </>
  );
}

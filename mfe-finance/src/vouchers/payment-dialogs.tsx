import { type Voucher, vouchersApi } from '@precinct/shared-api/finance';
import { ChoiceInput, DateInput, FieldRow, fieldsOf, formatMoney, FormDialog } from '@precinct/shared-ui';
import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { useToday } from '../documents/use-today';

const PayField = fieldsOf(vouchersApi.pay);
const ReturnField = fieldsOf(vouchersApi.returnPayment);

interface PaymentDialogProps {
  voucher: Voucher;
  onClose: () => void;
}

export function RecordPaymentDialog({ voucher, onClose }: PaymentDialogProps): ReactElement {
  const [form] = Form.useForm();
  const isCheque = Form.useWatch<string | undefined>('payment_mode', form) === 'Cheque';
  return (
    <FormDialog
      title={`Record the payment of ${formatMoney(voucher.total)} to ${voucher.pay_to_name}`}
      form={form}
      endpoint={vouchersApi.pay}
      initial={{
        id: voucher.id,
        payment_mode: voucher.payment_mode === 'Cheque' ? 'Cheque' : 'Manual',
        paid_date: useToday(voucher.time_zone),
        payment_reference: voucher.cheque_number ?? undefined,
      }}
      submitLabel="Record payment"
      success="Paid"
      onClose={onClose}
    >
      <FieldRow>
        <PayField name="payment_mode" label="Paid by" required>
          <ChoiceInput
            choices={['Cheque', 'Manual']}
            onChange={() => form.setFieldValue('payment_reference', null)}
          />
        </PayField>
        <PayField name="paid_date" label="Paid on" required>
          <DateInput />
        </PayField>
        <PayField name="payment_reference" label={isCheque ? 'Cheque no.' : 'Payment reference'} required />
      </FieldRow>
    </FormDialog>
  );
}

export function ReturnPaymentDialog({ voucher, onClose }: PaymentDialogProps): ReactElement {
  return (
    <FormDialog
      title={`The payment of ${voucher.pv_number} came back`}
      endpoint={vouchersApi.returnPayment}
      initial={{ id: voucher.id, returned_date: useToday(voucher.time_zone) }}
      submitLabel="Record return"
      success="Returned"
      danger
      onClose={onClose}
    >
      <ReturnField name="returned_date" label="Returned on" required>
        <DateInput />
      </ReturnField>
      <ReturnField
        name="remark"
        label="Reason"
        required
        hint="Its journal is reversed, and the voucher can be paid again."
      >
        <Input.TextArea rows={2} />
      </ReturnField>
    </FormDialog>
  );
}

import { type BankTransaction, transactionsApi } from '@precinct/shared-api/bank';
import { FieldRow, fieldsOf, Picker } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(transactionsApi.match);

export function MatchFields({ line }: { line: BankTransaction }): ReactElement {
  const form = Form.useFormInstance();
  const isDebit = line.amount.startsWith('-');
  return (
    <>
      <FieldRow>
        <Field
          name="voucher_id"
          label="Voucher"
          hint={isDebit ? 'An approved voucher becomes Paid.' : 'Its payment is recorded as returned.'}
        >
          <Picker
            lookup={transactionsApi.candidates}
            params={{ transaction_id: line.id, kind: 'voucher' }}
            empty="No voucher is for this amount"
            allowClear
            onPick={() => form.setFieldValue('qr_id', null)}
          />
        </Field>
        {!isDebit && (
          <Field name="qr_id" label="PayNow code" hint="A receipt is posted.">
            <Picker
              lookup={transactionsApi.candidates}
              params={{ transaction_id: line.id, kind: 'qr' }}
              empty="The company has no PayNow code"
              allowClear
              onPick={() => form.setFieldValue('voucher_id', null)}
            />
          </Field>
        )}
      </FieldRow>
      <Field
        name="note"
        label="Note"
        hint="For a line with no document here, such as a bank charge. A note alone marks it Explained."
      />
    </>
  );
}

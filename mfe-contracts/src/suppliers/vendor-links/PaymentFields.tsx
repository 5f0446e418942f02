import { vendorLinkingsApi } from '@precinct/shared-api/contracts';
import { FieldRow, fieldsOf, NumberInput } from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(vendorLinkingsApi.update);

export function PaymentFields(): ReactElement {
  return (
    <>
      <FieldRow>
        <Field name="payment_term_days" label="Payment terms" required>
          <NumberInput suffix="days" />
        </Field>
        <Field name="finance_email" label="Finance email" />
      </FieldRow>
      <Field name="billing_address" label="Billing address">
        <Input.TextArea rows={2} />
      </Field>
      <FieldRow>
        <Field name="bank_name" label="Bank" />
        <Field name="bank_bic" label="SWIFT code (BIC)" />
      </FieldRow>
      <FieldRow>
        <Field name="bank_account_name" label="Account name" />
        <Field name="bank_account_number" label="Account number" />
      </FieldRow>
      <p className="soft" style={{ marginBottom: 12 }}>
        A new or changed bank account counts only once a second person has approved it.
      </p>
      <Field
        name="active"
        label="Takes work"
        checkbox
        hint="Clear this to stop new orders to the supplier on this client contract."
      />
    </>
  );
}

import { type ManualPayee, payeesApi } from '@precinct/shared-api/finance';
import { useCan } from '@precinct/shared-auth';
import { FieldRow, fieldsOf, type ListColumn, Page, ResourceList } from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';
import { ContractField } from '../documents/fields/ContractField';

const Field = fieldsOf(payeesApi.create);

const columns: ListColumn<ManualPayee>[] = [
  { key: 'name', width: 200, grow: true },
  { key: 'contract_name', width: 170, grow: true },
  { key: 'creditor_code', width: 124 },
  { key: 'bank_name', width: 120 },
  { key: 'bank_account_number', width: 140 },
  { key: 'has_pending_bank_change', width: 180 },
  { key: 'active', width: 90 },
];

function PayeeForm({ payee }: { payee: ManualPayee | undefined }): ReactElement {
  const permission = useCan()('payment_voucher:create') ? 'payment_voucher:create' : 'misc_expenses:create';
  return (
    <>
      {!payee && <ContractField name="contract_id" permission={permission} />}
      <FieldRow>
        <Field name="name" label="Name" required />
        <Field name="creditor_code" label="Creditor code" />
      </FieldRow>
      <Field name="billing_address" label="Address">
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
        {payee?.has_pending_bank_change
          ? 'Another account has been entered, and waits for a second person under Bank account changes.'
          : 'A new or changed bank account counts only once a second person has approved it.'}
      </p>
      <FieldRow>
        <Field name="is_gst_registered" label="GST-registered" checkbox />
        <Field name="active" label="Active" checkbox />
      </FieldRow>
    </>
  );
}

export default function PayeesPage(): ReactElement {
  return (
    <Page
      title="Other payees"
      subtitle="Those who are paid without being suppliers, such as a utility or an authority."
    >
      <ResourceList
        name="manual-payto"
        resource={payeesApi}
        columns={columns}
        empty="Add one to book an expense that is owed to it."
        initial={{ active: true }}
        fields={(payee) => <PayeeForm payee={payee} />}
      />
    </Page>
  );
}

import {
  accountNamesApi,
  exportAccountTypes,
  payableSides,
  type PostingRule,
  postingRulesApi,
  type PostingType,
  postingTypes,
  taxTargets,
  transactionTypesApi,
} from '@precinct/shared-api/ledger';
import { useApi } from '@precinct/shared-auth';
import { ChoiceInput, FieldRow, fieldsOf } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import { ContractField } from '../../documents/fields/ContractField';

const Field = fieldsOf(postingRulesApi.create);
const namesIn = (page?: { items: { name: string }[] }): string[] => page?.items.map(({ name }) => name) ?? [];

export function RuleFields({ rule }: { rule?: PostingRule }): ReactElement {
  const form = Form.useFormInstance();
  const type = Form.useWatch<PostingType | undefined>('posting_type', form);
  const codes = namesIn(useApi(transactionTypesApi.list, {}).data);
  const accounts = namesIn(useApi(accountNamesApi.list, {}).data);
  const masters = useApi(postingRulesApi.list, rule ? null : { is_master: true }).data?.items;
  const hintFor = (side: 'debit' | 'credit'): string | undefined =>
    type && payableSides[type].includes(side) ? 'This side must be payables.' : undefined;

  function startFromMaster(chosen: string | null): void {
    const master = masters?.find(({ posting_type }) => posting_type === chosen);
    if (!master) return;
    const { txn_code, txn_description, debit, credit, tax_on, txn_account_type } = master;
    form.setFieldsValue({ txn_code, txn_description, debit, credit, tax_on, txn_account_type });
  }

  return (
    <>
      {!rule?.is_master && (
        <ContractField name="contract_id" permission="posting_rules:create" isFixed={rule !== undefined} />
      )}
      <FieldRow>
        <Field name="posting_type" label="Document" required>
          <ChoiceInput choices={postingTypes} disabled={rule !== undefined} onChange={startFromMaster} />
        </Field>
        <Field name="txn_code" label="Transaction code" required>
          <ChoiceInput choices={codes} />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="debit" label="Debit" required hint={hintFor('debit')}>
          <ChoiceInput choices={accounts} />
        </Field>
        <Field name="credit" label="Credit" required hint={hintFor('credit')}>
          <ChoiceInput choices={accounts} />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="tax_on" label="GST goes to" required>
          <ChoiceInput choices={taxTargets} />
        </Field>
        <Field name="txn_account_type" label="Payables exported as" required>
          <ChoiceInput choices={exportAccountTypes} />
        </Field>
      </FieldRow>
      <Field
        name="txn_description"
        label="Journal description"
        required
        hint="{number}, {payee} and {reference} become the document's."
      />
      <Field name="remark" label="Remark" />
    </>
  );
}

import { field } from '@precinct/shared-api';
import { contractLookups } from '@precinct/shared-api/contracts';
import { ordersApi, orderTypes } from '@precinct/shared-api/orders';
import { useApi, useProfile } from '@precinct/shared-auth';
import { ChoiceInput, DateInput, FieldRow, fieldsOf, Picker, useDefaultChoice } from '@precinct/shared-ui';
import { Checkbox, Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { FeeMonthInput } from './FeeMonthInput';
import type { LineDraft } from './line-drafts';
import { isEmergency, useOrderDraft } from './order-draft';
import { OrderLines } from './OrderLines';
import { OrderPlaceFields } from './OrderPlaceFields';

const Field = fieldsOf(ordersApi.create);

interface OrderFieldsProps {
  /** What the order's source, or its jobs, have settled. */
  fixed: { contract: boolean; type: boolean; supplier?: boolean };
}

/** Everything that an order says, for raising one and for editing one. */
export function OrderFields({ fixed }: OrderFieldsProps): ReactElement {
  const form = Form.useFormInstance();
  const { kind, organization } = useProfile();
  const draft = useOrderDraft(form);
  const { contract_id, property_id, supplier_id, service_category_id, order_type } = draft;
  const date = field.date.safeParse(draft.order_issue_date).data;
  const inContract = contract_id ? { contract_id } : null;
  const { data: rules } = useApi(contractLookups.workRules, inContract);
  const { data: priorities } = useApi(
    contractLookups.priorities,
    inContract && { ...inContract, service_category_id: service_category_id ?? undefined },
  );
  useDefaultChoice(form, 'priority', priorities);

  function forgetRates(): void {
    const lines = form.getFieldValue('lines') as LineDraft[];
    form.setFieldValue(
      'lines',
      lines.map((line) => (line.id || line.isOwn ? line : { quantity: line.quantity })),
    );
  }

  function changeContract(): void {
    const lines = form.getFieldValue('lines') as LineDraft[];
    form.setFieldValue(
      'lines',
      lines.map(({ fm_code_id: _code, ...line }) => line),
    );
    form.resetFields(['property_id', 'supplier_id', 'service_category_id', 'equipment_id', 'priority']);
    forgetRates();
  }

  return (
    <>
      <OrderPlaceFields fixedContract={fixed.contract} onContract={changeContract} />
      <Field name="description" label="Work to be done" required>
        <Input.TextArea rows={2} />
      </Field>
      <FieldRow>
        <Field name="supplier_id" label="Supplier" required>
          <Picker
            lookup={contractLookups.suppliers}
            params={inContract}
            disabled={organization.is_supplier || fixed.supplier}
            empty="No supplier is linked to this contract"
            onPick={forgetRates}
          />
        </Field>
        <Field name="service_category_id" label="Category" required={rules?.requires_category}>
          <Picker
            lookup={ordersApi.categories}
            params={inContract && { ...inContract, supplier_id: supplier_id ?? undefined }}
            allowClear
            empty="No category can be given to this supplier"
          />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="order_type" label="Type" required>
          <ChoiceInput
            choices={orderTypes}
            disabled={fixed.type}
            onChange={() => form.setFieldValue('fee_month', null)}
          />
        </Field>
        <Field
          name="order_issue_date"
          label="Order date"
          hint={!draft.order_issue_date && 'Today, if left empty.'}
        >
          <DateInput />
        </Field>
        {order_type === 'Preventive' && (
          <Field name="fee_month" label="Fixed fee for">
            <FeeMonthInput />
          </Field>
        )}
        <Field name="priority" label="Priority">
          <ChoiceInput choices={priorities?.names ?? []} disabled={!inContract} />
        </Field>
        {kind !== 'tenant' && !organization.is_supplier && (
          <Form.Item
            name="is_emergency"
            className="emergency-tick"
            valuePropName="checked"
            getValueProps={(is_emergency?: boolean) => ({ checked: isEmergency({ ...draft, is_emergency }) })}
          >
            <Checkbox>Emergency</Checkbox>
          </Form.Item>
        )}
      </FieldRow>
      <OrderLines
        allowsFreeLines={rules?.allows_free_lines ?? true}
        rates={
          contract_id && supplier_id ? { contract_id, supplier_id, property_id, order_type, date } : null
        }
      />
    </>
  );
}

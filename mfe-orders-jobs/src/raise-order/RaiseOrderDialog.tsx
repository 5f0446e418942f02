import type { InputOf } from '@precinct/shared-api';
import { contractLookups, equipmentApi } from '@precinct/shared-api/contracts';
import { issuesApi } from '@precinct/shared-api/jobs';
import { ordersApi, orderTypes } from '@precinct/shared-api/orders';
import { useApi } from '@precinct/shared-auth';
import {
  ChoiceInput,
  FieldRow,
  fieldsOf,
  FormDialog,
  messages,
  Picker,
  useDefaultChoice,
  useDefaultContract,
} from '@precinct/shared-ui';
import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { orderAddress } from '../orders/order-address';
import { type LineDraft, OrderLines } from './OrderLines';

const Field = fieldsOf(ordersApi.create);
const OPEN_FOR_ORDERS = { for_work: 'order:create' };

type OrderDraft = Partial<InputOf<typeof ordersApi.create>>;

/** What a case, an asset or an issue settles about an order that is raised from it. */
export type OrderSource = OrderDraft & { contract_id: number; issue_id?: number };

export function RaiseOrderDialog({
  source,
  onClose,
}: {
  source?: OrderSource;
  onClose: () => void;
}): ReactElement {
  const navigate = useNavigate();
  const [form] = Form.useForm();
  useDefaultContract(form, contractLookups.contracts, OPEN_FOR_ORDERS);
  const { contract_id, property_id, supplier_id, service_category_id, order_type } =
    Form.useWatch((values: OrderDraft) => values, form) ?? {};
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
      lines.map(({ rate: _rate, sor_item_id: _id, ...rest }) => rest),
    );
  }

  function changeContract(): void {
    form.resetFields(['property_id', 'supplier_id', 'service_category_id', 'equipment_id', 'priority']);
    forgetRates();
  }

  return (
    <FormDialog
      title="Raise a work order"
      width={800}
      form={form}
      endpoint={source?.issue_id ? issuesApi.createOrder : ordersApi.create}
      initial={{ lines: [{ quantity: '1' }], order_type: 'Corrective', ...source }}
      submitLabel="Issue order"
      success={messages.added}
      onClose={onClose}
      onSaved={(order) => void navigate(orderAddress(order))}
    >
      <FieldRow>
        <Field name="contract_id" label="Contract" required>
          <Picker
            lookup={contractLookups.contracts}
            params={source ? {} : OPEN_FOR_ORDERS}
            disabled={source !== undefined}
            onPick={changeContract}
          />
        </Field>
        <Field name="property_id" label="Location" required>
          <Picker
            lookup={contractLookups.properties}
            params={inContract}
            placeholder="Block, street or postal code"
            onPick={() => form.setFieldValue('equipment_id', null)}
          />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="equipment_id" label="Asset">
          <Picker
            lookup={equipmentApi.search}
            params={inContract && { ...inContract, property_id }}
            allowClear
            placeholder="Tag or name"
            empty="No asset is in use here"
            onPick={(asset) =>
              asset &&
              !property_id &&
              form.setFields([{ name: 'property_id', value: asset.property_id, errors: [] }])
            }
          />
        </Field>
        <Field name="service_location" label="Exact spot" />
      </FieldRow>
      <Field name="description" label="Work to be done" required>
        <Input.TextArea rows={2} />
      </Field>
      <FieldRow>
        <Field name="supplier_id" label="Supplier" required>
          <Picker
            lookup={contractLookups.suppliers}
            params={inContract}
            empty="No supplier is linked to this contract"
            onPick={forgetRates}
          />
        </Field>
        <Field name="service_category_id" label="Category" required={rules?.requires_category}>
          <Picker lookup={contractLookups.serviceCategories} params={inContract} allowClear />
        </Field>
        <FieldRow>
          <Field name="order_type" label="Type" required>
            <ChoiceInput choices={orderTypes} disabled={source?.order_type !== undefined} />
          </Field>
          <Field name="priority" label="Priority">
            <ChoiceInput choices={priorities?.names ?? []} disabled={!inContract} />
          </Field>
        </FieldRow>
      </FieldRow>
      <OrderLines
        allowsFreeLines={rules?.allows_free_lines ?? true}
        rates={contract_id && supplier_id ? { contract_id, supplier_id, property_id, order_type } : null}
      />
    </FormDialog>
  );
}

import type { InputOf } from '@precinct/shared-api';
import { contractLookups, priorities } from '@precinct/shared-api/contracts';
import type { Slots } from '@precinct/shared-api/federation';
import { ordersApi, orderTypes } from '@precinct/shared-api/orders';
import {
  ChoiceInput,
  FieldRow,
  fieldsOf,
  FormDialog,
  messages,
  Picker,
  useDefaultContract,
} from '@precinct/shared-ui';
import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { orderAddress } from '../orders/order-address';
import { type LineDraft, OrderLines } from './OrderLines';

const Field = fieldsOf(ordersApi.create);
const OPEN_FOR_ORDERS = { for_work: 'order:create' };

function initialFrom(source: Slots['case.related'] | undefined): Partial<InputOf<typeof ordersApi.create>> {
  const lines = [{ quantity: '1' }];
  if (!source) return { lines, order_type: 'Corrective', priority: 'Normal' };
  return {
    lines,
    order_type: 'Reactive',
    case_id: source.caseId,
    contract_id: source.contractId,
    property_id: source.propertyId,
    service_category_id: source.serviceCategoryId,
    service_location: source.spot,
    description: source.description,
    priority: priorities.find((priority) => priority === source.priority),
  };
}

export function RaiseOrderDialog({
  source,
  onClose,
}: {
  source?: Slots['case.related'];
  onClose: () => void;
}): ReactElement {
  const navigate = useNavigate();
  const [form] = Form.useForm();
  useDefaultContract(form, contractLookups.contracts, OPEN_FOR_ORDERS);
  const contract_id = Form.useWatch<number | undefined>('contract_id', form);
  const supplier_id = Form.useWatch<number | undefined>('supplier_id', form);
  const inContract = contract_id ? { contract_id } : null;

  function forgetRates(): void {
    const lines = form.getFieldValue('lines') as LineDraft[];
    form.setFieldValue(
      'lines',
      lines.map(({ rate: _rate, sor_item_id: _id, ...rest }) => rest),
    );
  }

  function changeContract(): void {
    form.resetFields(['property_id', 'supplier_id', 'service_category_id']);
    forgetRates();
  }

  return (
    <FormDialog
      title="Raise a work order"
      width={800}
      form={form}
      endpoint={ordersApi.create}
      initial={initialFrom(source)}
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
        <Field name="service_category_id" label="Category">
          <Picker lookup={contractLookups.serviceCategories} params={inContract} allowClear />
        </Field>
        <FieldRow>
          <Field name="order_type" label="Type" required>
            <ChoiceInput choices={orderTypes} disabled={source !== undefined} />
          </Field>
          <Field name="priority" label="Priority" required>
            <ChoiceInput choices={priorities} />
          </Field>
        </FieldRow>
      </FieldRow>
      <OrderLines rates={contract_id && supplier_id ? { contract_id, supplier_id } : null} />
    </FormDialog>
  );
}

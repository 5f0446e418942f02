import { contractLookups, equipmentApi } from '@precinct/shared-api/contracts';
import { ordersApi } from '@precinct/shared-api/orders';
import { FieldRow, fieldsOf, Picker } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import { useOrderDraft } from './order-draft';

const Field = fieldsOf(ordersApi.create);

export const OPEN_FOR_ORDERS = { for_work: 'order:create' };

export function OrderPlaceFields({
  fixedContract,
  onContract,
}: {
  fixedContract: boolean;
  onContract: () => void;
}): ReactElement {
  const form = Form.useFormInstance();
  const { contract_id, property_id } = useOrderDraft(form);
  const inContract = contract_id ? { contract_id } : null;
  return (
    <>
      <FieldRow>
        <Field name="contract_id" label="Contract" required>
          <Picker
            lookup={contractLookups.contracts}
            params={fixedContract ? {} : OPEN_FOR_ORDERS}
            disabled={fixedContract}
            onPick={onContract}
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
    </>
  );
}

import { contractLookups } from '@precinct/shared-api/contracts';
import { partReplacementsApi } from '@precinct/shared-api/lifts';
import { DateInput, FieldRow, fieldsOf, Picker } from '@precinct/shared-ui';
import { Form, Input } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(partReplacementsApi.create);

export function ReplacementFields(): ReactElement {
  const form = Form.useFormInstance();
  const watch = { form, preserve: true };
  const contract_id = Form.useWatch<number | undefined>('contract_id', watch);
  const equipment_id = Form.useWatch<number | undefined>('equipment_id', watch);
  const supplier_id = Form.useWatch<number | undefined>('supplier_id', watch);
  return (
    <>
      <FieldRow>
        <Field name="supplier_id" label="Supplier" required>
          <Picker
            lookup={contractLookups.suppliers}
            params={contract_id ? { contract_id } : null}
            empty="No supplier is linked to this contract"
            onPick={() => form.setFieldValue('order_id', null)}
          />
        </Field>
        <Field name="replacement_date" label="Replaced on" hint="Today, if left empty.">
          <DateInput />
        </Field>
      </FieldRow>
      <Field
        name="order_id"
        label="Work order"
        hint="If the work was ordered already. Otherwise the record can raise one."
      >
        <Picker
          allowClear
          lookup={partReplacementsApi.orders}
          params={
            contract_id && equipment_id && supplier_id ? { contract_id, equipment_id, supplier_id } : null
          }
          empty="This supplier has no issued order for the asset"
        />
      </Field>
      <Field name="description" label="Reason">
        <Input.TextArea rows={2} />
      </Field>
    </>
  );
}

import {
  equipmentApi,
  equipmentStructureApi,
  modelsApi,
  typeBrandsApi,
} from '@precinct/shared-api/contracts';
import { FieldRow, fieldsOf, Picker } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(equipmentApi.create);

/** A type, one of its brands and one of that brand's models. Changing one empties those after it. */
export function MakeFields({
  contract_id,
  required,
}: {
  contract_id: number;
  required?: boolean;
}): ReactElement {
  const form = Form.useFormInstance();
  const equipment_group_id = Form.useWatch<number | null>('equipment_group_id', form);
  const type_brand_id = Form.useWatch<number | null>('type_brand_id', form);
  const empty = 'Add one under Equipment, Structure';
  return (
    <FieldRow>
      <Field name="equipment_group_id" label="Equipment type" required={required}>
        <Picker
          allowClear={!required}
          empty={empty}
          lookup={equipmentStructureApi.search}
          params={{ contract_id }}
          onPick={() => form.setFieldsValue({ type_brand_id: null, model_id: null })}
        />
      </Field>
      <Field name="type_brand_id" label="Brand">
        <Picker
          allowClear
          empty={empty}
          placeholder={equipment_group_id ? undefined : 'Choose a type first'}
          lookup={typeBrandsApi.search}
          params={equipment_group_id ? { contract_id, equipment_group_id } : null}
          onPick={() => form.setFieldsValue({ model_id: null })}
        />
      </Field>
      <Field name="model_id" label="Model">
        <Picker
          allowClear
          empty={empty}
          placeholder={type_brand_id ? undefined : 'Choose a brand first'}
          lookup={modelsApi.search}
          params={type_brand_id ? { contract_id, type_brand_id } : null}
        />
      </Field>
    </FieldRow>
  );
}

import { contractLookups, type CustomField, equipmentApi } from '@precinct/shared-api/contracts';
import {
  CustomFieldInputs,
  DateInput,
  FieldRow,
  fieldsOf,
  MultiPicker,
  WordsInput,
} from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';
import { LocationField } from '../properties/LocationField';
import { MakeFields } from './MakeFields';
import './equipment.css';

const Field = fieldsOf(equipmentApi.create);

export function AssetFields({
  contract_id,
  customFields,
}: {
  contract_id: number;
  customFields: CustomField[];
}): ReactElement {
  return (
    <div className="asset-fields">
      <FieldRow>
        <Field name="equipment_tag" label="Tag" required />
        <Field name="name" label="Name" required />
        <LocationField />
      </FieldRow>
      <MakeFields contract_id={contract_id} required />
      <CustomFieldInputs fields={customFields} />
      <FieldRow>
        <Field name="serial_number" label="Serial no." />
        <Field name="installation_date" label="Installed">
          <DateInput />
        </Field>
        <Field name="warranty_end" label="Warranty ends">
          <DateInput />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="location_maps" label="Also serves">
          <MultiPicker lookup={contractLookups.properties} params={{ contract_id }} />
        </Field>
        <Field name="service_tags" label="Service tags">
          <WordsInput />
        </Field>
        <Field name="manufacturer_tags" label="Manufacturer tags">
          <WordsInput />
        </Field>
      </FieldRow>
      <Field name="description" label="Description">
        <Input.TextArea rows={2} />
      </Field>
    </div>
  );
}

import { equals } from '@precinct/shared-api';
import { contractLookups, propertiesApi, type Property, propertyTypes } from '@precinct/shared-api/contracts';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  ChoiceInput,
  DateInput,
  DecimalInput,
  Facts,
  FieldRow,
  fieldsOf,
  formatDate,
  formatMoney,
  FormDialog,
  messages,
  Picker,
} from '@precinct/shared-ui';
import { InputNumber, Modal } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(propertiesApi.create);
const numberInput = <InputNumber controls={false} style={{ width: '100%' }} />;

function PropertyFields(): ReactElement {
  return (
    <>
      <FieldRow>
        <Field name="name" label="Name" required />
        <Field name="type" label="Type" required>
          <ChoiceInput choices={propertyTypes} />
        </Field>
        <Field name="code" label="Code" />
      </FieldRow>
      <FieldRow>
        <Field name="street_no" label="Block" />
        <Field name="street_name" label="Street" />
        <Field name="unit_no" label="Unit" />
      </FieldRow>
      <FieldRow>
        <Field name="building_name" label="Building" />
        <Field name="postal_code" label="Postal code" />
        <Field name="country" label="Country" />
      </FieldRow>
      <FieldRow>
        <Field name="floors" label="Floors">
          {numberInput}
        </Field>
        <Field name="dwelling_units" label="Dwellings">
          {numberInput}
        </Field>
        <Field name="year_completed" label="Year built">
          {numberInput}
        </Field>
        <Field name="latitude" label="Latitude">
          {numberInput}
        </Field>
        <Field name="longitude" label="Longitude">
          {numberInput}
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="effective_date" label="Managed from">
          <DateInput />
        </Field>
        <Field name="monthly_rent" label="Monthly rent">
          <DecimalInput money />
        </Field>
      </FieldRow>
      <Field name="lettable" label="Lettable" checkbox />
    </>
  );
}

export function NewPropertyDialog({
  contract_id,
  parent_id,
  onClose,
}: {
  contract_id: number;
  parent_id?: number;
  onClose: () => void;
}): ReactElement {
  return (
    <FormDialog
      title="New property"
      width={680}
      endpoint={propertiesApi.create}
      initial={{ contract_id, parent_id, type: 'Block' }}
      success={messages.added}
      onClose={onClose}
    >
      <Field name="parent_id" label="Part of">
        <Picker
          lookup={contractLookups.properties}
          params={{ contract_id }}
          placeholder="The top of the tree"
          allowClear
        />
      </Field>
      <PropertyFields />
    </FormDialog>
  );
}

/** The form for those who may change the property, and its facts for the others. */
export function PropertyDialog({ row, onClose }: { row: Property; onClose: () => void }): ReactElement {
  // Read again, so that after a 409 the form can catch up.
  const property =
    useApi(propertiesApi.list, { contract_id: row.contract_id, filter: { id: equals(row.id) } }).data
      ?.items[0] ?? row;
  if (useCan()('properties:update', property)) {
    return (
      <FormDialog
        title={property.root_path}
        width={680}
        endpoint={propertiesApi.update}
        initial={property}
        success={messages.updated}
        onClose={onClose}
      >
        <PropertyFields />
      </FormDialog>
    );
  }
  const { street_no, street_name, unit_no, building_name, country, postal_code, latitude, longitude } =
    property;
  return (
    <Modal open title={property.root_path} footer={null} onCancel={onClose}>
      <Facts
        wide={['Address']}
        items={{
          Address: [street_no, street_name, unit_no && `#${unit_no}`, building_name, country, postal_code]
            .filter(Boolean)
            .join(' '),
          Type: property.type,
          Code: property.code,
          Floors: property.floors,
          Dwellings: property.dwelling_units,
          'Year built': property.year_completed,
          'Managed from': formatDate(property.effective_date),
          Coordinates: latitude !== null && `${latitude}, ${longitude}`,
          'Monthly rent': property.lettable && formatMoney(property.monthly_rent),
        }}
      />
    </Modal>
  );
}

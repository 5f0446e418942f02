import type { Permission } from '@precinct/shared-api';
import { waterApi } from '@precinct/shared-api/meters';
import { FieldRow, fieldsOf, NumberInput, Picker, ReferenceInput } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ContractField, useFormContract } from '../client-contracts/ContractField';
import { LocationField } from '../properties/LocationField';
import { useUtility } from './use-utility';

const Field = fieldsOf(waterApi.meters.create);

export function MeterFields({ asksContract }: { asksContract?: boolean }): ReactElement {
  const { meters, searchMeters } = useUtility();
  return (
    <>
      {asksContract && (
        <ContractField
          permission={meters.create.access as Permission}
          resets={['property_id', 'parent_id']}
        />
      )}
      <FieldRow>
        <Field name="device_tag" label="Tag" required />
        <Field name="serial_number" label="Serial no." />
      </FieldRow>
      <FieldRow>
        <LocationField />
        <Field name="parent_id" label="Sub-meter of">
          <Picker
            allowClear
            placeholder="None: it is a main meter"
            lookup={searchMeters}
            params={useFormContract()}
          />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="unit_of_measurement" label="Unit" required>
          <ReferenceInput list="unit" />
        </Field>
        <Field name="digits" label="Digits" hint="Before the decimal mark. A rollover needs them.">
          <NumberInput />
        </Field>
      </FieldRow>
      <Field name="remark" label="Remark" />
      <Field name="active" label="Active" checkbox />
    </>
  );
}

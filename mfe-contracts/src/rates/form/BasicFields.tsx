import { contractLookups, faultTypesApi, rateGroupsApi, rateMessages } from '@precinct/shared-api/contracts';
import { DateInput, FieldRow, Picker } from '@precinct/shared-ui';
import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { Field, type RateFieldsProps } from './rate-field';

export function BasicFields({ contract_id }: RateFieldsProps): ReactElement {
  const form = Form.useFormInstance();
  const service_category_id = Form.useWatch<number | null>('service_category_id', form);
  return (
    <>
      <FieldRow>
        <FieldRow>
          <Field name="sor_code" label="Code" required={rateMessages.incomplete} />
          <Field name="effective_date" label="Effective from" required>
            <DateInput />
          </Field>
        </FieldRow>
        <Field name="name" label="Name" required />
      </FieldRow>
      <FieldRow>
        <Field name="sor_group_id" label="Group" required={rateMessages.incomplete}>
          <Picker
            lookup={rateGroupsApi.search}
            params={{ contract_id }}
            empty="Add one with New group, beside the list of rates"
          />
        </Field>
        <Field name="service_category_id" label="Service category" required={rateMessages.incomplete}>
          <Picker
            lookup={contractLookups.serviceCategories}
            params={{ contract_id }}
            empty="Add one under Categories"
            onPick={() => form.setFieldValue('fault_type_id', null)}
          />
        </Field>
        <Field name="fault_type_id" label="Fault type">
          <Picker
            allowClear
            placeholder={service_category_id ? undefined : 'Choose a category first'}
            lookup={faultTypesApi.search}
            params={service_category_id ? { contract_id, service_category_id } : null}
          />
        </Field>
        <FieldRow>
          <Field name="abbreviation" label="Abbreviation" />
          <Field name="tag" label="Tag" />
        </FieldRow>
      </FieldRow>
      <FieldRow>
        <Field name="description" label="Description">
          <Input.TextArea rows={2} />
        </Field>
        <Field name="description_one" label="Further description 1">
          <Input.TextArea rows={2} />
        </Field>
        <Field name="description_two" label="Further description 2">
          <Input.TextArea rows={2} />
        </Field>
        <Field name="remarks" label="Remarks">
          <Input.TextArea rows={2} />
        </Field>
      </FieldRow>
      <Field name="active" label="Active: it can be ordered" checkbox />
    </>
  );
}

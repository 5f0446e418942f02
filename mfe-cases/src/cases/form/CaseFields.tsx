import { caseLookups, casesApi, naturesApi } from '@precinct/shared-api/cases';
import { contractLookups, faultTypesApi } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import { ChoiceInput, FieldRow, fieldsOf, Picker, useDefaultChoice } from '@precinct/shared-ui';
import { AutoComplete, Form, Input } from 'antd';
import type { ReactElement, ReactNode } from 'react';

const Field = fieldsOf(casesApi.create);

/** What was reported, where, and of what kind. `children` stand before the location. */
export function CaseFields({
  contractId,
  children,
}: {
  contractId: number | undefined;
  children?: ReactNode;
}): ReactElement {
  const form = Form.useFormInstance();
  const inContract = contractId ? { contract_id: contractId } : null;
  const property_id = Form.useWatch<number | null>('property_id', form);
  const service_category_id = Form.useWatch<number | null>('service_category_id', form) ?? undefined;
  const { data: rules } = useApi(contractLookups.workRules, inContract);
  const { data: priorities } = useApi(
    contractLookups.priorities,
    inContract && { ...inContract, service_category_id },
  );
  const { data: spots } = useApi(caseLookups.spots, property_id ? { property_id } : null);
  useDefaultChoice(form, 'priority_name', priorities);

  function takeOver(
    nature: { service_category_id: number | null; priority_name: string | null } | undefined,
  ): void {
    if (nature?.service_category_id && nature.service_category_id !== service_category_id)
      form.setFieldsValue({ service_category_id: nature.service_category_id, fault_type_id: null });
    if (nature?.priority_name) form.setFieldValue('priority_name', nature.priority_name);
  }

  return (
    <>
      <FieldRow>
        {children}
        <Field name="property_id" label="Location" required>
          <Picker
            lookup={contractLookups.properties}
            params={inContract}
            placeholder="Block, street or postal code"
            empty="This contract has no properties yet"
          />
        </Field>
        <Field name="other_locations" label="Exact spot">
          <AutoComplete
            options={spots?.items.map(({ name }) => ({ value: name }))}
            showSearch={{ filterOption: true }}
          />
        </Field>
      </FieldRow>
      <Field name="feedback_detail" label="What was reported" required>
        <Input.TextArea autoSize={{ minRows: 2, maxRows: 8 }} />
      </Field>
      <FieldRow>
        <Field name="nature_feedback_id" label="Nature of feedback">
          <Picker
            lookup={naturesApi.search}
            params={inContract}
            allowClear
            empty="This contract has none"
            onPick={takeOver}
          />
        </Field>
        <Field name="service_category_id" label="Category" required={rules?.requires_category}>
          <Picker
            lookup={contractLookups.serviceCategories}
            params={inContract}
            allowClear
            onPick={() => form.setFieldValue('fault_type_id', null)}
          />
        </Field>
        <Field name="fault_type_id" label="Fault type">
          <Picker
            lookup={faultTypesApi.search}
            params={inContract && service_category_id ? { ...inContract, service_category_id } : null}
            allowClear
            placeholder={service_category_id ? undefined : 'Choose a category'}
            empty="This category has no fault types"
          />
        </Field>
        <Field name="priority_name" label="Priority">
          <ChoiceInput choices={priorities?.names ?? []} disabled={!inContract} />
        </Field>
      </FieldRow>
    </>
  );
}

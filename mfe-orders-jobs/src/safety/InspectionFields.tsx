import { checklistTemplatesApi, contractLookups, equipmentApi } from '@precinct/shared-api/contracts';
import { inspectionsApi } from '@precinct/shared-api/safety';
import { DateInput, FieldRow, fieldsOf, Picker, useDefaultContract } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(inspectionsApi.create);
const OFFERED = { for_work: inspectionsApi.create.access };

function useInContract(): { contract_id: number } | null {
  const contract_id = Form.useWatch<number | undefined>('contract_id', {
    form: Form.useFormInstance(),
    preserve: true,
  });
  return contract_id ? { contract_id } : null;
}

/** What is chosen once, when the inspection starts. */
export function TemplateFields(): ReactElement {
  const form = Form.useFormInstance();
  const inContract = useInContract();
  useDefaultContract(form, contractLookups.contracts, OFFERED);
  return (
    <FieldRow>
      <Field name="contract_id" label="Contract" required>
        <Picker
          lookup={contractLookups.contracts}
          params={OFFERED}
          onPick={() =>
            form.resetFields(['checklist_template_id', 'property_id', 'equipment_id', 'supplier_id'])
          }
        />
      </Field>
      <Field name="checklist_template_id" label="Checklist" required>
        <Picker
          lookup={checklistTemplatesApi.search}
          params={inContract}
          empty="This contract has no checklist"
        />
      </Field>
    </FieldRow>
  );
}

export function InspectionFields(): ReactElement {
  const form = Form.useFormInstance();
  const inContract = useInContract();
  const property_id = Form.useWatch<number | undefined>('property_id', form);
  return (
    <>
      <FieldRow>
        <Field name="property_id" label="Location" required>
          <Picker
            lookup={contractLookups.properties}
            params={inContract}
            placeholder="Block, street or postal code"
            onPick={() => form.setFieldValue('equipment_id', null)}
          />
        </Field>
        <Field name="equipment_id" label="Asset">
          <Picker
            allowClear
            lookup={equipmentApi.search}
            params={inContract && { ...inContract, property_id }}
            placeholder="Tag or name"
            empty="No asset is in use here"
            onPick={(asset) =>
              asset &&
              !property_id &&
              form.setFields([{ name: 'property_id', value: asset.property_id, errors: [] }])
            }
          />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="supplier_id" label="Supplier inspected">
          <Picker
            allowClear
            lookup={contractLookups.suppliers}
            params={inContract}
            empty="No supplier is linked to this contract"
          />
        </Field>
        <Field name="inspection_date" label="Inspected on" hint="Today, if left empty.">
          <DateInput />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="project_name" label="Project" />
        <Field name="project_manager" label="Project manager" />
      </FieldRow>
    </>
  );
}

import { teamsApi, usersApi } from '@precinct/shared-api/admin';
import {
  checklistTemplatesApi,
  equipmentStructureApi,
  programmesApi,
  propertyTypes,
  ratesApi,
  recurringModesApi,
  standardsApi,
  supplierContractsApi,
} from '@precinct/shared-api/contracts';
import { ChoiceInput, FieldRow, fieldsOf, NumberInput, Picker } from '@precinct/shared-ui';
import { Form, Input } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { useFormContract } from '../client-contracts/ContractField';

const Field = fieldsOf(programmesApi.create);

/** The fields whose choices belong to one contract. */
export const CONTRACT_FIELDS = [
  'equipment_group_id',
  'sor_item_id',
  'checklist_template_id',
  'supplier_contract_id',
  'team_in_charge_id',
  'staff_in_charge_id',
];

/** `children` stand beside the name. */
export function ProgrammeFields({ children }: { children?: ReactNode }): ReactElement {
  const form = Form.useFormInstance();
  const inContract = useFormContract();
  const empty = (name: string): void => form.setFields([{ name, value: null, errors: [] }]);
  return (
    <>
      <FieldRow>
        {children}
        <Field name="name" label="Name" required />
      </FieldRow>
      <FieldRow>
        <Field name="equipment_group_id" label="For each asset of type">
          <Picker
            lookup={equipmentStructureApi.search}
            params={inContract}
            allowClear
            empty="This contract has no equipment types yet"
            onPick={() => empty('property_type')}
          />
        </Field>
        <Field name="property_type" label="Or for each property of type">
          <ChoiceInput choices={propertyTypes} allowClear onChange={() => empty('equipment_group_id')} />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field
          name="sor_item_id"
          label="Rate"
          hint="Prices each visit, and fills in what you leave blank below."
        >
          <Picker
            lookup={ratesApi.search}
            params={inContract && { ...inContract, is_maintenance: true }}
            allowClear
            empty="No rate is marked for maintenance yet"
          />
        </Field>
        <Field
          name="maintenance_standard_id"
          label="Standard"
          hint="The programme may not recur less often than this asks."
        >
          <Picker lookup={standardsApi.search} params={{}} allowClear />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field
          name="sor_recurring_mode_id"
          label="Recurs"
          hint="With none here, on the rate or on the standard, it is done as required."
        >
          <Picker lookup={recurringModesApi.search} params={{}} allowClear />
        </Field>
        <FieldRow>
          <Field name="tolerance_days" label="Tolerance">
            <NumberInput suffix="days" />
          </Field>
          <Field name="duration_minutes" label="A visit takes">
            <NumberInput suffix="min" />
          </Field>
        </FieldRow>
      </FieldRow>
      <FieldRow>
        <Field name="checklist_template_id" label="Checklist">
          <Picker lookup={checklistTemplatesApi.search} params={inContract} allowClear />
        </Field>
        <Field name="supplier_contract_id" label="Supplier contract">
          <Picker lookup={supplierContractsApi.search} params={inContract} allowClear />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="team_in_charge_id" label="Team in charge">
          <Picker lookup={teamsApi.search} params={inContract} allowClear />
        </Field>
        <Field name="staff_in_charge_id" label="Person in charge">
          <Picker lookup={usersApi.search} params={inContract} allowClear />
        </Field>
      </FieldRow>
      <Field name="description" label="Description">
        <Input.TextArea rows={2} />
      </Field>
      <Field name="active" label="Active" checkbox />
    </>
  );
}

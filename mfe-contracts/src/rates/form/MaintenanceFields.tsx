import { checklistTemplatesApi, recurringModesApi } from '@precinct/shared-api/contracts';
import { FieldRow, NumberInput, Picker } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Field, type RateFieldsProps } from './rate-field';

export function MaintenanceFields({ contract_id }: RateFieldsProps): ReactElement {
  const checklist = (
    <Picker
      allowClear
      lookup={checklistTemplatesApi.search}
      params={{ contract_id }}
      empty="Add one under Checklists"
    />
  );
  return (
    <>
      <Field
        name="is_maintenance"
        label="This rate can price a maintenance programme"
        hint="The programme takes its defaults from the fields below."
        checkbox
      />
      <FieldRow>
        <Field name="sor_recurring_mode_id" label="Recurs">
          <Picker allowClear lookup={recurringModesApi.search} params={{}} />
        </Field>
        <Field name="tolerance_period" label="Tolerance">
          <NumberInput suffix="days" />
        </Field>
        <Field name="standard_reference" label="Standard reference" />
      </FieldRow>
      <FieldRow>
        <Field name="checklist_template_id" label="Checklist">
          {checklist}
        </Field>
        <Field name="pre_condition_checklist_template_id" label="Pre-condition checklist">
          {checklist}
        </Field>
      </FieldRow>
    </>
  );
}

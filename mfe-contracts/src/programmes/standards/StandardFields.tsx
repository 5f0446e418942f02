import { checklistTemplatesApi, recurringModesApi, standardsApi } from '@precinct/shared-api/contracts';
import { FieldRow, fieldsOf, Picker } from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(standardsApi.create);

export function StandardFields(): ReactElement {
  return (
    <>
      <Field name="name" label="Name" required />
      <FieldRow>
        <Field name="code" label="Code" required />
        <Field name="authority" label="Issued by" />
      </FieldRow>
      <FieldRow>
        <Field
          name="sor_recurring_mode_id"
          label="At least"
          hint="A programme that follows it may not recur less often."
        >
          <Picker lookup={recurringModesApi.search} params={{}} allowClear />
        </Field>
        <Field
          name="checklist_template_id"
          label="Master checklist"
          hint="A programme that follows it gets a copy."
        >
          <Picker lookup={checklistTemplatesApi.search} params={{}} allowClear />
        </Field>
      </FieldRow>
      <Field name="description" label="Requirements">
        <Input.TextArea rows={4} />
      </Field>
      <Field name="active" label="Active" checkbox />
    </>
  );
}

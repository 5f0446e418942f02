import { checklistTemplatesApi } from '@precinct/shared-api/contracts';
import { fieldsOf } from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(checklistTemplatesApi.create);

export function ChecklistFields(): ReactElement {
  return (
    <>
      <Field name="name" label="Name" required />
      <Field name="description" label="Description">
        <Input.TextArea rows={3} />
      </Field>
      <Field name="active" label="Active" checkbox />
    </>
  );
}

import { projectsApi } from '@precinct/shared-api/jobs';
import { FieldRow, fieldsOf } from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';
import { PeriodFields } from '../schedules/PeriodFields';

const Field = fieldsOf(projectsApi.create);

export function ProjectFields(): ReactElement {
  return (
    <>
      <FieldRow>
        <Field name="code" label="Code" required />
        <Field name="name" label="Name" required />
      </FieldRow>
      <PeriodFields />
      <Field name="description" label="Description">
        <Input.TextArea autoSize={{ minRows: 2, maxRows: 8 }} />
      </Field>
    </>
  );
}

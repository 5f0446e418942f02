import { schedulesApi } from '@precinct/shared-api/jobs';
import { DateInput, FieldRow, fieldsOf } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const Field = fieldsOf(schedulesApi.create);

export function PeriodFields(): ReactElement {
  return (
    <FieldRow>
      <Field name="start_date" label="From" required>
        <DateInput />
      </Field>
      <Field name="end_date" label="To" required>
        <DateInput />
      </Field>
    </FieldRow>
  );
}

import { schedulesApi } from '@precinct/shared-api/jobs';
import { fieldsOf, NumberInput } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const Field = fieldsOf(schedulesApi.create);

export function SpreadField(): ReactElement {
  return (
    <Field
      name="spread_days"
      label="Spread the first dates over"
      required
      hint="Work at one place stays on one day."
    >
      <NumberInput suffix="days" />
    </Field>
  );
}

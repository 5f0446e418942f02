import { contractsApi } from '@precinct/shared-api/contracts';
import { DateInput, FieldRow, fieldsOf } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(contractsApi.create);

/** The dates in a client or supplier contract's own form, which span all its terms. */
export function TermFields(): ReactElement {
  const terms = Form.useFormInstance().getFieldValue('contract_terms') as unknown[] | undefined;
  const hint = terms && terms.length > 1 ? 'Of all the terms together.' : undefined;
  return (
    <FieldRow>
      <Field name="start_date" label="Starts" required hint={hint}>
        <DateInput />
      </Field>
      <Field name="end_date" label="Ends" required hint={hint}>
        <DateInput />
      </Field>
    </FieldRow>
  );
}

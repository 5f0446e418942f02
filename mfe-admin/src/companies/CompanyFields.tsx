import { companiesApi } from '@precinct/shared-api/admin';
import { FieldRow, fieldsOf } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const Field = fieldsOf(companiesApi.create);

export function CompanyFields(): ReactElement {
  return (
    <>
      <Field name="name" label="Company name" required />
      <FieldRow>
        <Field name="uen" label="UEN" />
        <Field name="phone" label="Phone" />
      </FieldRow>
      <Field name="is_gst_registered" label="GST-registered" checkbox />
    </>
  );
}

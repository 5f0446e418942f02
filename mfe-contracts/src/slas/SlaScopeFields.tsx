import { contractLookups, operatingHoursApi, slasApi } from '@precinct/shared-api/contracts';
import { FieldRow, fieldsOf, Picker } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const Field = fieldsOf(slasApi.create);

/** Which work an SLA is for, and which hours count towards it. */
export function SlaScopeFields({ contract_id }: { contract_id: number }): ReactElement {
  return (
    <FieldRow>
      <Field
        name="service_category_id"
        label="Category"
        hint="A category's own SLA comes before one for any category."
      >
        <Picker
          lookup={contractLookups.serviceCategories}
          params={{ contract_id }}
          placeholder="Any category"
          allowClear
        />
      </Field>
      <Field
        name="operating_hour_id"
        label="Counted in"
        hint="The clock runs only during these operating hours."
      >
        <Picker
          lookup={operatingHoursApi.search}
          params={{ contract_id }}
          placeholder="Round the clock"
          allowClear
        />
      </Field>
    </FieldRow>
  );
}

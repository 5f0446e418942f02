import { propertiesApi, propertyTypes } from '@precinct/shared-api/contracts';
import {
  BulkFormAction,
  ChoiceInput,
  DateInput,
  DecimalInput,
  FieldRow,
  fieldsOf,
  messages,
  YesNoInput,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const Field = fieldsOf(propertiesApi.massEdit);

function onlyFilledIn<Values extends object>(values: Values): Values {
  const isBlank = (value: unknown): boolean => value === null || (typeof value === 'string' && !value.trim());
  return Object.fromEntries(Object.entries(values).filter(([, value]) => !isBlank(value))) as Values;
}

export function MassEditAction(): ReactElement {
  return (
    <BulkFormAction
      endpoint={propertiesApi.massEdit}
      label="Mass edit"
      icon="edit"
      success={messages.updated}
      toInput={onlyFilledIn}
    >
      <p className="soft" style={{ marginBottom: 12 }}>
        Only what you fill in changes.
      </p>
      <FieldRow>
        <Field name="type" label="Type">
          <ChoiceInput choices={propertyTypes} allowClear />
        </Field>
        <Field name="effective_date" label="Managed from">
          <DateInput />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="street_name" label="Street" />
        <Field name="building_name" label="Building" />
      </FieldRow>
      <FieldRow>
        <Field name="postal_code" label="Postal code" />
        <Field name="country" label="Country" />
      </FieldRow>
      <FieldRow>
        <Field name="lettable" label="Lettable">
          <YesNoInput />
        </Field>
        <Field name="monthly_rent" label="Monthly rent">
          <DecimalInput money />
        </Field>
      </FieldRow>
    </BulkFormAction>
  );
}

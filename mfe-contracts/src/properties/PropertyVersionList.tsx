import { type PropertyVersion, propertyVersionsApi } from '@precinct/shared-api/contracts';
import { DateInput, FieldRow, fieldsOf, type ListColumn, ResourceList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { LocationField } from './LocationField';
import type { Place } from './place';

const ownColumns: ListColumn<PropertyVersion>[] = [
  { key: 'configured_as', width: 160, grow: true },
  { key: 'effective_date', width: 120 },
  { key: 'status', width: 100 },
  { key: 'lettable', width: 90 },
  { key: 'remarks', width: 160, grow: true },
];
const columns: ListColumn<PropertyVersion>[] = [{ key: 'root_path', width: 300, grow: true }, ...ownColumns];

const Field = fieldsOf(propertyVersionsApi.create);

export function PropertyVersionList(place: Place): ReactElement {
  const embedded = place.property_id !== undefined;
  return (
    <ResourceList
      name={embedded ? 'versions-of-property' : 'property-versions'}
      embedded={embedded}
      resource={propertyVersionsApi}
      params={place}
      columns={embedded ? ownColumns : columns}
      empty="A version says what a property is used as from a date."
      newLabel="New version"
      initial={place}
      fields={(row) => (
        <>
          {!row && !embedded && <LocationField />}
          <FieldRow>
            <Field
              name="configured_as"
              label="Configured as"
              hint="Such as Office or Childcare centre"
              required
            />
            <Field name="effective_date" label="Effective from" required>
              <DateInput />
            </Field>
          </FieldRow>
          <Field name="remarks" label="Remarks" />
          <Field name="lettable" label="Lettable" checkbox />
        </>
      )}
    />
  );
}

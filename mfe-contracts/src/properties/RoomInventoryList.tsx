import { itemConditions, roomInventoryApi, type RoomItem } from '@precinct/shared-api/contracts';
import {
  ChoiceInput,
  FieldRow,
  fieldsOf,
  type ListColumn,
  NumberInput,
  ResourceList,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ApplySetAction } from './ApplySetAction';
import { LocationField } from './LocationField';
import type { Place } from './place';

const ownColumns: ListColumn<RoomItem>[] = [
  { key: 'name', width: 170, grow: true },
  { key: 'expected_quantity', width: 100 },
  { key: 'quantity', width: 96 },
  { key: 'shortfall', width: 80 },
  { key: 'condition', width: 104 },
  { key: 'checked_on', width: 120 },
];
const columns = ownColumns.toSpliced(1, 0, { key: 'root_path', width: 320, grow: true });

const Field = fieldsOf(roomInventoryApi.create);

export function RoomInventoryList(place: Place): ReactElement {
  const embedded = place.property_id !== undefined;
  return (
    <ResourceList
      name={embedded ? 'inventory-of-property' : 'room-inventory'}
      embedded={embedded}
      resource={roomInventoryApi}
      params={place}
      columns={embedded ? ownColumns : columns}
      empty="Add what a room should hold, or apply a set."
      newLabel="New item"
      initial={{ ...place, expected_quantity: 1, condition: 'Good' }}
      fields={(row) => (
        <>
          {!row && !embedded && <LocationField />}
          <Field name="name" label="Item" required />
          <FieldRow>
            <Field name="expected_quantity" label="Expected" required>
              <NumberInput />
            </Field>
            <Field name="quantity" label="Counted">
              <NumberInput />
            </Field>
            <Field name="condition" label="Condition" required>
              <ChoiceInput choices={itemConditions} />
            </Field>
          </FieldRow>
          <Field name="remarks" label="Remarks" />
        </>
      )}
    >
      <ApplySetAction {...place} />
    </ResourceList>
  );
}

import { roomInventoryApi, roomInventorySetsApi } from '@precinct/shared-api/contracts';
import { useCan } from '@precinct/shared-auth';
import { fieldsOf, FormDialog, Icon, Picker } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { reportCopied } from '../trees/report-copied';
import { LocationField } from './LocationField';
import type { Place } from './place';

const Field = fieldsOf(roomInventoryApi.applySet);

export function ApplySetAction(place: Place): ReactElement | null {
  const { contract_id, property_id } = place;
  const [isOpen, setOpen] = useState(false);
  if (!useCan()('properties:create', { contract_id, anywhere: true })) return null;
  return (
    <>
      <Button icon={<Icon name="copy" />} onClick={() => setOpen(true)}>
        Apply a set
      </Button>
      {isOpen && (
        <FormDialog
          title="Apply a set"
          endpoint={roomInventoryApi.applySet}
          initial={place}
          submitLabel="Apply"
          onSaved={(copied) => reportCopied(copied, ['item', 'items'])}
          onClose={() => setOpen(false)}
        >
          {!property_id && <LocationField />}
          <Field
            name="room_inventory_set_id"
            label="Set"
            hint="Items that the room has already stay as they are."
            required
          >
            <Picker
              lookup={roomInventorySetsApi.search}
              params={{ contract_id }}
              empty="Add one under Inventory sets first"
            />
          </Field>
        </FormDialog>
      )}
    </>
  );
}

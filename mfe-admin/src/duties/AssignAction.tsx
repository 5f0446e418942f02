import { dutiesApi, usersApi } from '@precinct/shared-api/admin';
import { FieldRow, fieldsOf, FormDialog, MultiPicker, NewAction } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { ContractField, LocationsField, RoleField } from './duty-fields';

const Field = fieldsOf(dutiesApi.assign);

export function AssignAction(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <NewAction
        endpoint={{ access: 'user_duty:create' }}
        label="Assign duties"
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <FormDialog
          title="Assign duties"
          width={620}
          endpoint={dutiesApi.assign}
          initial={{ keep_others: true }}
          submitLabel="Assign"
          success="Duties assigned successfully"
          onClose={() => setOpen(false)}
        >
          <Field name="user_ids" label="Users" required>
            <MultiPicker lookup={usersApi.search} params={{}} placeholder="Add a user" />
          </Field>
          <FieldRow>
            <ContractField permission="user_duty:create" clears={['role_id', 'property_ids']} />
            <RoleField />
          </FieldRow>
          <LocationsField />
        </FormDialog>
      )}
    </>
  );
}

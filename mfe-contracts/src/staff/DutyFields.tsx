import { dutiesApi } from '@precinct/shared-api/admin';
import { contractLookups } from '@precinct/shared-api/contracts';
import type { UserKind } from '@precinct/shared-api/session';
import { FieldRow, fieldsOf, Picker } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const Field = fieldsOf(dutiesApi.create);

export function DutyFields({ contract_id, kind }: { contract_id: number; kind: UserKind }): ReactElement {
  return (
    <FieldRow>
      <Field
        name="role_id"
        label="Role"
        required
        hint="You can give a role only if you hold all its permissions."
      >
        <Picker lookup={dutiesApi.roles} params={{ contract_id, kind }} />
      </Field>
      <Field
        name="property_id"
        label="Limited to"
        hint="They then see only this location and what lies within it."
      >
        <Picker
          lookup={contractLookups.properties}
          params={{ contract_id }}
          placeholder="The whole contract"
          allowClear
        />
      </Field>
    </FieldRow>
  );
}

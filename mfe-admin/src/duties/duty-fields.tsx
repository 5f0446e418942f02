import type { Permission } from '@precinct/shared-api';
import { dutiesApi } from '@precinct/shared-api/admin';
import { contractLookups } from '@precinct/shared-api/contracts';
import type { UserKind } from '@precinct/shared-api/session';
import { fieldsOf, MultiPicker, Picker, useDefaultContract } from '@precinct/shared-ui';
import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { WHOLE_CONTRACT } from './duty-columns';

const Field = fieldsOf(dutiesApi.create);
const BulkField = fieldsOf(dutiesApi.assign);

/** The form's contract, whether it has a field for it or not. */
export function useFormContract(): number | undefined {
  const form = Form.useFormInstance();
  return Form.useWatch<number | null | undefined>('contract_id', { form, preserve: true }) ?? undefined;
}

interface ContractFieldProps {
  /** It offers the contracts where the user holds this. */
  permission: Permission;
  /** The fields whose choices belong to the contract. */
  clears: string[];
  isOptional?: boolean;
}

export function ContractField({ permission, clears, isOptional }: ContractFieldProps): ReactElement {
  const form = Form.useFormInstance();
  useDefaultContract(form, contractLookups.contracts, { permission });
  return (
    <Field name="contract_id" label="Contract" required={!isOptional}>
      <Picker
        lookup={contractLookups.contracts}
        params={{ permission }}
        allowClear={isOptional}
        onPick={() => form.setFields(clears.map((name) => ({ name, value: undefined })))}
      />
    </Field>
  );
}

export function RoleField({ kind }: { kind?: UserKind }): ReactElement {
  const contract_id = useFormContract();
  return (
    <Field
      name="role_id"
      label="Role"
      required={contract_id !== undefined}
      hint="You can give a role only if you hold all its permissions."
    >
      <Picker lookup={dutiesApi.roles} params={contract_id ? { contract_id, kind } : null} />
    </Field>
  );
}

export function LocationField(): ReactElement {
  const contract_id = useFormContract();
  return (
    <Field
      name="property_id"
      label="Limited to"
      hint="They then see only this location and what lies within it."
    >
      <Picker
        lookup={contractLookups.properties}
        params={contract_id ? { contract_id } : null}
        placeholder={WHOLE_CONTRACT}
        allowClear
      />
    </Field>
  );
}

export function LocationsField(): ReactElement {
  const contract_id = useFormContract();
  return (
    <BulkField
      name="property_ids"
      label="Limited to"
      hint="With no location, the duty covers the whole contract."
    >
      {contract_id ? (
        <MultiPicker
          lookup={contractLookups.properties}
          params={{ contract_id }}
          placeholder="Add a location"
        />
      ) : (
        <Input disabled placeholder="Choose a contract first" />
      )}
    </BulkField>
  );
}

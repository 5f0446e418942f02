import type { LookupEndpoint, Option, Permission } from '@precinct/shared-api';
import { caseSettingsApi } from '@precinct/shared-api/cases';
import { contractLookups } from '@precinct/shared-api/contracts';
import { fieldsOf, Picker, useDefaultContract } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(caseSettingsApi.get);

interface ContractFieldProps {
  /** Only the contracts where the user holds this are offered. */
  permission: Permission;
  lookup?: LookupEndpoint<Option, { permission?: string }>;
  /** The fields that depend on the contract, which are emptied when it changes. */
  resets?: string[];
}

export function ContractField({
  permission,
  lookup = contractLookups.contracts,
  resets = [],
}: ContractFieldProps): ReactElement {
  const form = Form.useFormInstance();
  useDefaultContract(form, lookup, { permission });
  return (
    <Field name="contract_id" label="Contract" required>
      <Picker
        lookup={lookup}
        params={{ permission }}
        onPick={() => form.setFieldsValue(Object.fromEntries(resets.map((name) => [name, undefined])))}
      />
    </Field>
  );
}

/** The contract of the form around the caller, as a picker's params. Null until one is chosen. */
export function useFormContract(): { contract_id: number } | null {
  const contract_id = Form.useWatch<number | undefined>('contract_id', {
    form: Form.useFormInstance(),
    preserve: true,
  });
  return contract_id ? { contract_id } : null;
}

import type { Permission } from '@precinct/shared-api';
import { contractLookups, contractSettingsApi } from '@precinct/shared-api/contracts';
import { fieldsOf, Picker, useDefaultContract } from '@precinct/shared-ui';

import { Form } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(contractSettingsApi.get);

interface ContractFieldProps {
  /** Only the contracts where the user holds this are offered. */
  permission: Permission;
  /** The fields that depend on the contract, which are emptied when it changes. */
  resets?: string[];
  label?: string;
}

/** For a form that is opened outside any one contract. */
export function ContractField({
  permission,
  resets = [],
  label = 'Contract',
}: ContractFieldProps): ReactElement {
  const form = Form.useFormInstance();
  useDefaultContract(form, contractLookups.contracts, { permission });
  return (
    <Field name="contract_id" label={label} required>
      <Picker
        lookup={contractLookups.contracts}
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

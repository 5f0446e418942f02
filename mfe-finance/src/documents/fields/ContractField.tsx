import type { Permission } from '@precinct/shared-api';
import { contractLookups } from '@precinct/shared-api/contracts';
import { Picker } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import type { ContractKey } from './use-form-value';
import { useOnlyContract } from './use-only-contract';

interface ContractFieldProps {
  name?: ContractKey;
  permission: Permission;
  /** Of a record that exists, whose contract cannot change. */
  isFixed?: boolean;
  /** The values to go back to when another contract is chosen, since what they name belongs to the first. */
  resets?: object;
  onPick?: () => void;
}

/** A form's contract, among those on which the user holds a permission. */
export function ContractField({
  name = 'client_contract_id',
  permission,
  isFixed,
  resets = {},
  onPick,
}: ContractFieldProps): ReactElement {
  const form = Form.useFormInstance();
  useOnlyContract(permission, (id) => {
    if (!form.getFieldValue(name)) form.setFieldValue(name, id);
  });
  return (
    <Form.Item name={name} label="Contract" rules={[{ required: true, message: 'Required' }]}>
      <Picker
        lookup={contractLookups.contracts}
        params={isFixed ? {} : { permission }}
        disabled={isFixed}
        onPick={() => {
          form.setFieldsValue(resets);
          onPick?.();
        }}
      />
    </Form.Item>
  );
}

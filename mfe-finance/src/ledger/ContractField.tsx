import type { Permission } from '@precinct/shared-api';
import { contractLookups } from '@precinct/shared-api/contracts';
import { Picker, useDefaultContract } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';

interface ContractFieldProps {
  permission: Permission;
  /** Of a record that exists, whose contract cannot change. */
  isFixed?: boolean;
  /** To clear the fields that depend on it. */
  onPick?: () => void;
}

/** A form's `contract_id`, among the contracts on which the user holds a permission. */
export function ContractField({ permission, isFixed, onPick }: ContractFieldProps): ReactElement {
  useDefaultContract(Form.useFormInstance(), contractLookups.contracts, { permission });
  return (
    <Form.Item name="contract_id" label="Contract" rules={[{ required: true, message: 'Required' }]}>
      <Picker
        lookup={contractLookups.contracts}
        params={isFixed ? {} : { permission }}
        disabled={isFixed}
        onPick={onPick}
      />
    </Form.Item>
  );
}

import type { Permission } from '@precinct/shared-api';
import { contractLookups } from '@precinct/shared-api/contracts';
import { useApi, useSession } from '@precinct/shared-auth';
import { Picker } from '@precinct/shared-ui';
import { Form } from 'antd';
import { type ReactElement, useEffect } from 'react';

interface ContractFieldProps {
  name?: 'client_contract_id' | 'contract_id';
  permission: Permission;
  /** The values to go back to when another contract is chosen, since what they name belongs to the first. */
  resets?: object;
}

/** It starts as the header's contract, or as the only one where the user has the permission. */
export function ContractField({
  name = 'client_contract_id',
  permission,
  resets,
}: ContractFieldProps): ReactElement {
  const form = Form.useFormInstance();
  const inHeader = useSession((session) => session.contractId) ?? undefined;
  const { data } = useApi(contractLookups.contracts, { permission, id: inHeader });
  const only = data?.total === 1 ? data.items[0]?.id : undefined;
  useEffect(() => {
    if (only !== undefined && !form.getFieldValue(name)) form.setFieldValue(name, only);
  }, [form, name, only]);
  return (
    <Form.Item name={name} label="Contract" rules={[{ required: true, message: 'Required' }]}>
      <Picker
        lookup={contractLookups.contracts}
        params={{ permission }}
        onPick={() => form.setFieldsValue(resets ?? {})}
      />
    </Form.Item>
  );
}

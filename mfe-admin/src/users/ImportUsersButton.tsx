import { usersApi } from '@precinct/shared-api/admin';
import { contractLookups } from '@precinct/shared-api/contracts';
import { useCan, useSession } from '@precinct/shared-auth';
import { ImportButton, Picker } from '@precinct/shared-ui';
import { Flex } from 'antd';
import { type ReactElement, useId, useState } from 'react';

export function ImportUsersButton(): ReactElement {
  const can = useCan();
  const inHeader = useSession((session) => session.contractId);
  const [chosen, setChosen] = useState<number | null>(null);
  const contract_id =
    chosen ?? (inHeader && can('users:create', { contract_id: inHeader }) ? inHeader : null);
  const id = useId();
  return (
    <ImportButton
      noun="users"
      endpoints={usersApi.import}
      params={contract_id ? { contract_id } : null}
      destination={
        <Flex vertical gap={4}>
          <label htmlFor={id}>Contract</label>
          <Picker
            id={id}
            lookup={contractLookups.contracts}
            params={{ permission: 'users:create' }}
            value={contract_id}
            onChange={setChosen}
            style={{ minWidth: 280 }}
          />
        </Flex>
      }
    />
  );
}

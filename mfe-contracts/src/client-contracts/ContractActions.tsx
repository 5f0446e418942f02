import { type Contract, contractsApi } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import { Icon } from '@precinct/shared-ui';
import { Alert, Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { EditContractDialog } from './contract-dialogs';
import { missingSteps } from './set-up-steps';
import { StatusMoves } from './StatusMoves';

export function ContractActions({ contract }: { contract: Contract }): ReactElement {
  const [isEditing, setEditing] = useState(false);
  const { data: counts } = useApi(contractsApi.setUp, { id: contract.id });
  const missing = counts ? missingSteps(counts) : [];
  return (
    <>
      <Button icon={<Icon name="edit" />} onClick={() => setEditing(true)}>
        Edit
      </Button>
      <StatusMoves
        contract={contract}
        endpoint={contractsApi.setStatus}
        whenEnded="No new case or work order can be raised until it is Active again. Work under way can be finished and invoiced."
        whenActive={
          <>
            <p>
              Staff can then log cases on it, and raise work orders to the suppliers that are linked to it.
            </p>
            {missing.length > 0 && (
              <Alert
                showIcon
                type="warning"
                style={{ margin: '12px 0' }}
                title={`Still to be set up: ${missing.map(({ label }) => label).join(', ')}. You can add these later.`}
              />
            )}
          </>
        }
      />
      {isEditing && <EditContractDialog contract={contract} onClose={() => setEditing(false)} />}
    </>
  );
}

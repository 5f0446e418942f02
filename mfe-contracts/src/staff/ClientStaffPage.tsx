import { contractsApi } from '@precinct/shared-api/contracts';
import { useApi, useCan } from '@precinct/shared-auth';
import { useRecordId } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ContractFrame } from '../client-contracts/ContractFrame';
import { DutyList } from './DutyList';

export default function ClientStaffPage(): ReactElement {
  const id = useRecordId();
  const mayReadClient = useCan()('contractinfo:read', { contract_id: id, anywhere: true });
  const { data: contract } = useApi(contractsApi.get, mayReadClient ? { id } : null);
  return (
    <ContractFrame>
      {() => (
        <DutyList
          contract_id={id}
          kind="client"
          companyId={contract?.client_id}
          empty="Give the client's own people a duty, so that they can follow or approve the work."
        />
      )}
    </ContractFrame>
  );
}

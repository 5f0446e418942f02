import { slasApi } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import { RecordPage, useRecordId } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ContractFrame } from '../client-contracts/ContractFrame';
import { SlaEditor } from './SlaEditor';

export default function SlaPage(): ReactElement {
  return (
    <RecordPage query={useApi(slasApi.get, { id: useRecordId('slaId') })}>
      {(sla) => (
        <ContractFrame contractId={sla.contract_id}>
          {(contract) => <SlaEditor key={sla.id} contract={contract} sla={sla} />}
        </ContractFrame>
      )}
    </RecordPage>
  );
}

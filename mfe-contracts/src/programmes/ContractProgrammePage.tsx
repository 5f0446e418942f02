import { programmesApi } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import { RecordPage, useRecordId } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ContractFrame } from '../client-contracts/ContractFrame';
import { ProgrammeLinks } from './ProgrammeLinks';
import { ProgrammeView } from './ProgrammeView';

export default function ContractProgrammePage(): ReactElement {
  return (
    <RecordPage query={useApi(programmesApi.get, { id: useRecordId('programmeId') })}>
      {(programme) => (
        <ContractFrame contractId={programme.contract_id}>
          {() => (
            <>
              <ProgrammeLinks programme={programme} />
              <ProgrammeView programme={programme} />
            </>
          )}
        </ContractFrame>
      )}
    </RecordPage>
  );
}

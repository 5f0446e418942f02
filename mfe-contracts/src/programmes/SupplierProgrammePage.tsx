import { equals } from '@precinct/shared-api';
import { coverageApi } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import { Loaded, useRecordId } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { SupplierContractFrame } from '../suppliers/SupplierContractFrame';
import { ProgrammeView } from './ProgrammeView';

export default function SupplierProgrammePage(): ReactElement {
  // Read through the supplier's list, because this tab's permission does not open the client's programmes.
  const query = useApi(coverageApi.programmes, {
    supplier_contract_id: useRecordId(),
    filter: { id: equals(useRecordId('programmeId')) },
  });
  return (
    <SupplierContractFrame>
      {() => (
        <Loaded query={query}>
          {({ items: [programme] }) =>
            programme ? (
              <ProgrammeView programme={programme} />
            ) : (
              <p className="notice">This supplier contract has no such programme.</p>
            )
          }
        </Loaded>
      )}
    </SupplierContractFrame>
  );
}

import { contractLookups } from '@precinct/shared-api/contracts';
import { assetSchedulesApi, propertySchedulesApi } from '@precinct/shared-api/jobs';
import { useCan, useSession } from '@precinct/shared-auth';
import { ImportButton, Picker } from '@precinct/shared-ui';
import { type ReactNode, useState } from 'react';

const permission = 'maintenance_schedule:create';

const IMPORTS = {
  equipment: { label: 'Import jobs', noun: 'planned jobs', endpoints: assetSchedulesApi.import },
  properties: {
    label: 'Import inspections',
    noun: 'block inspections',
    endpoints: propertySchedulesApi.import,
  },
};

export function ImportJobs({
  kind,
  contractId,
}: {
  kind: keyof typeof IMPORTS;
  contractId?: number;
}): ReactNode {
  const inHeader = useSession((session) => session.contractId);
  const [picked, setPicked] = useState<number | null>(null);
  const given = contractId ?? inHeader;
  const contract_id = given ?? picked;
  if (!useCan()(permission, given ? { contract_id: given, anywhere: true } : undefined)) return null;
  return (
    <ImportButton
      {...IMPORTS[kind]}
      params={contract_id ? { contract_id } : null}
      destination={
        given === null && (
          <label>
            Contract
            <Picker
              lookup={contractLookups.contracts}
              params={{ permission }}
              value={picked}
              onChange={setPicked}
            />
          </label>
        )
      }
    />
  );
}

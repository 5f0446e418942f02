import { contractLookups } from '@precinct/shared-api/contracts';
import { useApi, useCan, useSession } from '@precinct/shared-auth';
import { ImportButton, Picker } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { useUtility } from './use-utility';

/** The import of a list that spans contracts, so that it has to ask where the rows go. */
export function UtilityImport({ of }: { of: 'meters' | 'readings' }): ReactElement | null {
  const api = useUtility();
  const endpoints = of === 'meters' ? api.importMeters : api.importReadings;
  const permission = endpoints.run.access;
  const isAllowed = useCan()(permission);
  const inHeader = useSession((session) => session.contractId) ?? undefined;
  const { data: offered } = useApi(
    contractLookups.contracts,
    isAllowed ? { permission, id: inHeader } : null,
  );
  const [chosen, setChosen] = useState<{ contract_id?: number; metering_device_id?: number }>({});
  const contract_id = chosen.contract_id ?? (offered?.total === 1 ? offered.items[0]?.id : undefined);
  if (!isAllowed) return null;

  const destination = (
    <>
      <label>
        Contract
        <Picker
          aria-label="Contract"
          lookup={contractLookups.contracts}
          params={{ permission }}
          value={contract_id}
          onChange={(id) => setChosen({ contract_id: id ?? undefined })}
        />
      </label>
      {of === 'readings' && (
        <label>
          Meter
          <Picker
            allowClear
            aria-label="Meter"
            placeholder="As named in the file"
            lookup={api.searchMeters}
            params={contract_id ? { contract_id } : null}
            value={chosen.metering_device_id}
            onChange={(id) => setChosen({ contract_id, metering_device_id: id ?? undefined })}
          />
        </label>
      )}
    </>
  );
  return (
    <ImportButton
      noun={api[of].list.noun[1]}
      endpoints={endpoints}
      params={contract_id ? { ...chosen, contract_id } : null}
      destination={destination}
    />
  );
}

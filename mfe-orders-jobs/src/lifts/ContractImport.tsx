import type { ImportEndpoints, Permission } from '@precinct/shared-api';
import { contractLookups } from '@precinct/shared-api/contracts';
import { useApi, useCan, useSession } from '@precinct/shared-auth';
import { ImportButton, Picker } from '@precinct/shared-ui';
import { type ReactNode, useState } from 'react';

interface ContractImportProps {
  endpoints: ImportEndpoints;
  permission: Permission;
  noun: string;
  /** Only contracts of this kind take its rows. */
  kind?: 'Lift';
}

/** The import of a list that spans contracts, so that it has to ask where the rows go. */
export function ContractImport({ permission, kind, ...button }: ContractImportProps): ReactNode {
  const inHeader = useSession((session) => session.contractId) ?? undefined;
  const isAllowed = useCan()(permission, inHeader ? { contract_id: inHeader, anywhere: true } : undefined);
  const { data: offered } = useApi(
    contractLookups.contracts,
    isAllowed ? { permission, kind, id: inHeader } : null,
  );
  const [chosen, setChosen] = useState<number | null>(null);
  const contract_id = chosen ?? (offered?.total === 1 ? offered.items[0]?.id : undefined);
  if (!isAllowed) return null;
  return (
    <ImportButton
      key={inHeader}
      {...button}
      label={`Import ${button.noun}`}
      params={contract_id ? { contract_id } : null}
      destination={
        <label>
          Contract
          <Picker
            aria-label="Contract"
            lookup={contractLookups.contracts}
            params={{ permission, kind }}
            value={contract_id}
            onChange={setChosen}
          />
        </label>
      }
    />
  );
}

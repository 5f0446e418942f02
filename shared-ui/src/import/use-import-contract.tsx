import type { LookupEndpoint, Option, Permission } from '@precinct/shared-api';
import { useApi, useSession } from '@precinct/shared-auth';
import { type ReactElement, useState } from 'react';
import { Picker } from '../forms/Picker';

/** The contract that an import goes to, with its picker. It starts as the header's, or as the only one on offer. */
export function useImportContract(
  lookup: LookupEndpoint<Option, { permission?: string }>,
  permission: Permission,
): { params: { contract_id: number } | null; picker: ReactElement } {
  const id = useSession((session) => session.contractId) ?? undefined;
  const { data } = useApi(lookup, { permission, id });
  const [chosen, setChosen] = useState<number | null>(null);
  const contract_id = chosen ?? (data?.total === 1 ? data.items[0]?.id : undefined);
  return {
    params: contract_id ? { contract_id } : null,
    picker: (
      <label>
        Contract
        <Picker
          aria-label="Contract"
          lookup={lookup}
          params={{ permission }}
          value={contract_id}
          onChange={setChosen}
        />
      </label>
    ),
  };
}

import type { Permission } from '@precinct/shared-api';
import { contractLookups } from '@precinct/shared-api/contracts';
import { useApi, useSession } from '@precinct/shared-auth';
import { useEffect, useEffectEvent } from 'react';

/** Hands over the header's contract, or the only one, if the user holds the permission on it. */
export function useOnlyContract(permission: Permission, onFound: (id: number) => void): void {
  const inHeader = useSession((session) => session.contractId) ?? undefined;
  const { data } = useApi(contractLookups.contracts, { permission, id: inHeader });
  const only = data?.total === 1 ? data.items[0]?.id : undefined;
  const found = useEffectEvent(onFound);
  useEffect(() => {
    if (only !== undefined) found(only);
  }, [only]);
}

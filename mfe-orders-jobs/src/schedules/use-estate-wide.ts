import type { Permission } from '@precinct/shared-api';
import { contractLookups } from '@precinct/shared-api/contracts';
import { useApi, useCan, useSession } from '@precinct/shared-auth';

/**
 * Whether the permission is held on the whole of a contract: the given one, the header's, or else any. A duty on one
 * zone is not enough for a plan that can reach all of them.
 */
export function useEstateWide(permission: Permission, contractId?: number): boolean {
  const can = useCan();
  const chosen = useSession((session) => session.contractId);
  const contract_id = contractId ?? chosen;
  const { data } = useApi(
    contractLookups.contracts,
    contract_id === null && can(permission) ? { permission } : null,
  );
  if (contract_id !== null) return can(permission, { contract_id });
  return data?.items.some(({ id }) => can(permission, { contract_id: id })) ?? false;
}

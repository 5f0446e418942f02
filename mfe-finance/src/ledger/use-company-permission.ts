import type { Permission } from '@precinct/shared-api';
import { booksApi } from '@precinct/shared-api/ledger';
import { useApi, useCan } from '@precinct/shared-auth';

/** Only the server knows which company a duty's contract is for. Undefined until it has answered. */
export function useCompanyPermission(id: number, permission: Permission): boolean | undefined {
  const isHeld = useCan()(permission);
  const { data, error } = useApi(booksApi.companies, isHeld ? { id, permission } : null);
  if (!isHeld || error) return false;
  return data && data.total > 0;
}

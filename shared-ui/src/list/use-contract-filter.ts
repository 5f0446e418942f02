import { type ColumnInfo, equals, type Filter } from '@precinct/shared-api';
import { useSession } from '@precinct/shared-auth';

/** Limits a list to the contract chosen in the header, unless its rows have none or its params name one. */
export function useContractFilter(
  list: {
    columns: Readonly<Record<string, ColumnInfo>>;
  },
  params: object,
): Filter {
  const contractId = useSession((session) => session.contractId);
  const applies = 'contract_id' in list.columns && !('contract_id' in params);
  return applies && contractId !== null ? { contract_id: equals(contractId) } : {};
}

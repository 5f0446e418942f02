import { equals } from '@precinct/shared-api';
import { type PayableType, sourcesApi } from '@precinct/shared-api/finance';
import { useApi } from '@precinct/shared-auth';

/** Finds a document among those that vouchers draw on. Null waits. */
export function useSource(
  of: { type: PayableType; id: number } | null,
): ReturnType<typeof useApi<typeof sourcesApi.list>> {
  return useApi(
    sourcesApi.list,
    of && { filter: { item_type: equals(of.type), document_id: equals(of.id) } },
  );
}

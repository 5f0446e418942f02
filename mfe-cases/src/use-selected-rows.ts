import type { Row } from '@precinct/shared-api';
import { useListContext } from '@precinct/shared-ui';

/** The selected rows of the page that the list around shows. */
export function useSelectedRows<Item extends Row>(): Item[] {
  const { rows, selectedCount, bulkInput } = useListContext();
  const { ids, except } = bulkInput;
  if (selectedCount === 0) return [];
  return rows.filter(({ id }) => ids?.includes(id) ?? !except?.includes(id)) as Item[];
}

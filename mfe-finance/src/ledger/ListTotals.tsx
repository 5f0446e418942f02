import type { Report } from '@precinct/shared-api/ledger';
import { useApi } from '@precinct/shared-auth';
import { useListContext } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Sums } from './Sums';

/** The sums of some of a list's columns, over all its filtered rows. */
export function ListTotals({
  endpoint,
  of,
}: {
  endpoint: Report['totals'];
  of: readonly string[];
}): ReactElement {
  const { request, layout } = useListContext();
  // The list beneath reports the same failure.
  const { data } = useApi(endpoint, request, { quiet: true });
  const labelOf = (key: string): string => layout.columns.find((column) => column.key === key)?.label ?? key;
  return <Sums amounts={Object.fromEntries(of.map((key) => [labelOf(key), data?.[key]]))} />;
}

import type { BulkResult } from '@precinct/shared-api';
import type { ReactElement } from 'react';

/** How many rows a bulk action left out, by reason. */
export function SkippedRows({ skipped }: Pick<BulkResult, 'skipped'>): ReactElement {
  const counts = new Map<string, number>();
  for (const { reason } of skipped) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  return (
    <ul>
      {[...counts].slice(0, 20).map(([reason, count]) => (
        <li key={reason}>
          {count} skipped: {reason}
        </li>
      ))}
    </ul>
  );
}

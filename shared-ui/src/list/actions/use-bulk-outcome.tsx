import { type BulkResult, formatCount } from '@precinct/shared-api';
import { App } from 'antd';
import type { ReactElement } from 'react';
import { toast } from '../../theme/toast';
import { useListContext } from '../list-context';
import { NOTHING } from '../selection';

function Skipped({ skipped }: Pick<BulkResult, 'skipped'>): ReactElement {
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

/** Clears the selection after a bulk action, and reports the rows that the server skipped. */
export function useBulkOutcome(success: string): (result: BulkResult) => void {
  const list = useListContext();
  const { modal } = App.useApp();
  return (result) => {
    list.select(NOTHING);
    if (result.skipped.length === 0) return toast.success(success);
    modal.warning({
      title: `${success} ${formatCount(result.total, list.endpoint.noun)}`,
      content: <Skipped {...result} />,
    });
  };
}

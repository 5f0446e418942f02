import type { BulkResult } from '@precinct/shared-api';
import { SkippedRows, toast, useListContext } from '@precinct/shared-ui';
import { App } from 'antd';

/** Clears the list's selection after an action on it, and says what was done and which rows were left out. */
export function useSelectionDone(): (done: string, result: Pick<BulkResult, 'skipped'>) => void {
  const { select } = useListContext();
  const { modal } = App.useApp();
  return (done, { skipped }) => {
    select({ mode: 'only', ids: new Set() });
    if (skipped.length === 0) toast.success(done);
    else modal.warning({ title: done, content: <SkippedRows skipped={skipped} /> });
  };
}

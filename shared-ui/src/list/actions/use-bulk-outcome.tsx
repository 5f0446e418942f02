import { type BulkResult, formatCount } from '@precinct/shared-api';
import { App } from 'antd';
import { toast } from '../../theme/toast';
import { useListContext } from '../list-context';
import { NOTHING } from '../selection';
import { SkippedRows } from './SkippedRows';

/** Clears the selection after a bulk action, and reports the rows that the server skipped. */
export function useBulkOutcome(success: string): (result: BulkResult) => void {
  const list = useListContext();
  const { modal } = App.useApp();
  return (result) => {
    list.select(NOTHING);
    if (result.skipped.length === 0) return toast.success(success);
    modal.warning({
      title: `${success} ${formatCount(result.total, list.endpoint.noun)}`,
      content: <SkippedRows {...result} />,
    });
  };
}

import { Button } from 'antd';
import type { ReactElement } from 'react';
import { useListContext } from './list-context';
import { EVERYTHING, NOTHING } from './selection';

export function SelectionSummary(): ReactElement | null {
  const { selection, select, selectedCount, total, view, endpoint } = useListContext();
  if (selectedCount === 0) return null;
  const isAll = selection.mode === 'all-but';
  return (
    <div className="selection-summary figures">
      <span role="status">
        {selectedCount} selected{isAll && endpoint.whyNotSelectable && ', less any that cannot be'}
      </span>
      {!isAll && total > view.limit && (
        <Button type="link" size="small" onClick={() => select(EVERYTHING)}>
          Select all {total} items
        </Button>
      )}
      <Button type="link" size="small" onClick={() => select(NOTHING)}>
        Clear selection
      </Button>
    </div>
  );
}

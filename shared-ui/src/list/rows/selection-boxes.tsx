import { formatCell, type Row } from '@precinct/shared-api';
import { Checkbox } from 'antd';
import type { ReactElement } from 'react';
import { valueOf } from '../columns/list-columns';
import { useListContext } from '../list-context';
import { isSelected, NOTHING, withRows } from '../selection';

export function RowBox({ row }: { row: Row }): ReactElement {
  const { endpoint, layout, selection, select } = useListContext();
  const reason = endpoint.whyNotSelectable?.(row);
  const naming = layout.defaults.find(({ kind, isShown, render }) => isShown && !render && kind === 'text');
  return (
    <span title={reason}>
      <Checkbox
        aria-label={`Select ${naming ? formatCell('text', valueOf(row, naming), 'UTC') : endpoint.noun[0]}`}
        disabled={reason !== undefined}
        checked={reason === undefined && isSelected(selection, row.id)}
        onChange={({ target }) => select(withRows(selection, [row.id], target.checked))}
      />
    </span>
  );
}

export function PageBox(): ReactElement {
  const { endpoint, rows, selection, select } = useListContext();
  const ids = rows.filter((row) => !endpoint.whyNotSelectable?.(row)).map(({ id }) => id);
  const count = ids.filter((id) => isSelected(selection, id)).length;
  return (
    <Checkbox
      aria-label="Select all on this page"
      disabled={ids.length === 0}
      checked={count > 0 && count === ids.length}
      indeterminate={count > 0 && count < ids.length}
      onChange={({ target }) => select(target.checked ? withRows(selection, ids, true) : NOTHING)}
    />
  );
}

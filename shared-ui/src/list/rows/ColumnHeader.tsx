import type { ReactElement } from 'react';
import { Icon } from '../../theme/Icon';
import { alignsRight, type Column } from '../columns/list-columns';
import { ColumnFilter } from '../filters/ColumnFilter';
import { useListContext } from '../list-context';

export function ColumnHeader({ column }: { column: Column }): ReactElement {
  const { view, change, showsFilters, endpoint } = useListContext();
  const sort = view.sort ?? endpoint.defaultSort;
  const direction =
    sort.column === column.key ? (sort.direction === 'asc' ? 'ascending' : 'descending') : undefined;
  const className = `column-title ${alignsRight(column) ? 'right' : ''}`;
  return (
    <div className="column-header">
      {column.origin === 'server' ? (
        <button
          type="button"
          className={`bare-button ${className}`}
          aria-label={`Sort by ${column.label}${direction ? `, now ${direction}` : ''}`}
          onClick={() => change({ type: 'sort', column: column.key })}
        >
          <span>{column.label}</span>
          {direction && <Icon name={`sort-${direction}`} size={13} />}
        </button>
      ) : (
        <div className={className}>{column.label}</div>
      )}
      {showsFilters && <ColumnFilter column={column} />}
    </div>
  );
}

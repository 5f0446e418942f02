import { Button } from 'antd';
import type { ReactElement } from 'react';
import { Icon } from '../../theme/Icon';
import { useListContext } from '../list-context';
import { describeCondition } from './operators';

/** Every filter in force, so that one on a hidden column or from a link cannot go unnoticed. */
export function ActiveFilters(): ReactElement | null {
  const { view, change, layout, endpoint } = useListContext();
  const filters = Object.entries(view.filter).flatMap(([key, condition]) => {
    if (!condition) return [];
    const column = layout.columns.find((one) => one.key === key);
    return {
      key,
      text: column
        ? `${column.label} ${describeCondition(column, condition)}`
        : `One ${key === 'id' ? endpoint.noun[0] : key.replace(/_id$/, '').replaceAll('_', ' ')}`,
    };
  });
  if (filters.length === 0) return null;
  return (
    <div className="list-bar" role="group" aria-label="Filters in force">
      {filters.map(({ key, text }) => (
        <span key={key} className="filter-chip">
          {text}
          <button
            type="button"
            className="bare-button"
            aria-label={`Remove filter: ${text}`}
            onClick={() => change({ type: 'filter', column: key, condition: undefined })}
          >
            <Icon name="close" size={13} />
          </button>
        </span>
      ))}
      <Button type="link" size="small" onClick={() => change({ type: 'clear-filters' })}>
        Clear filters
      </Button>
    </div>
  );
}

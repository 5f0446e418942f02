import { Button, Select } from 'antd';
import type { ReactElement } from 'react';
import { Icon } from '../theme/Icon';
import { useListContext } from './list-context';
import { PAGE_SIZES } from './view/list-view';

export function Pager(): ReactElement {
  const { view, change, total, query } = useListContext();
  const { page, limit } = view;
  const last = Math.min(page * limit, total);
  const first = Math.min((page - 1) * limit + 1, last);
  const turn = (by: number) => (): void => change({ type: 'page', page: page + by });
  return (
    <div className="pager figures">
      <Select
        size="small"
        variant="borderless"
        aria-label="Rows per page"
        virtual={false}
        popupMatchSelectWidth={false}
        value={limit}
        options={PAGE_SIZES.map((size) => ({ value: size, label: `${size} per page` }))}
        onChange={(size) => change({ type: 'limit', limit: size })}
      />
      <span role="status">{query.data && `${first} - ${last} of ${total}`}</span>
      <Button
        size="small"
        aria-label="Previous page"
        icon={<Icon name="previous" />}
        disabled={page <= 1}
        onClick={turn(-1)}
      />
      <Button
        size="small"
        aria-label="Next page"
        icon={<Icon name="next" />}
        disabled={last >= total}
        onClick={turn(1)}
      />
    </div>
  );
}

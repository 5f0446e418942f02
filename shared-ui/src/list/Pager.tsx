import { Button, Select } from 'antd';
import type { ReactElement } from 'react';
import { Icon, type IconName } from '../theme/Icon';
import { useListContext } from './list-context';
import { PAGE_SIZES } from './view/list-view';

export function Pager(): ReactElement {
  const { view, change, total, query } = useListContext();
  const { page, limit } = view;
  const last = Math.min(page * limit, total);
  const first = Math.min((page - 1) * limit + 1, last);
  const lastPage = Math.max(Math.ceil(total / limit), 1);
  const turnTo = (to: number, label: string, icon: IconName): ReactElement => (
    <Button
      size="small"
      aria-label={label}
      icon={<Icon name={icon} />}
      disabled={to === page || to < 1 || to > lastPage}
      onClick={() => change({ type: 'page', page: to })}
    />
  );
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
      {turnTo(1, 'First page', 'first')}
      {turnTo(page - 1, 'Previous page', 'previous')}
      {turnTo(page + 1, 'Next page', 'next')}
      {turnTo(lastPage, 'Last page', 'last')}
    </div>
  );
}

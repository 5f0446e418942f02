import { wallClock } from '@precinct/shared-api';
import { useProfile } from '@precinct/shared-auth';
import { Button, Dropdown } from 'antd';
import type { ReactElement } from 'react';
import { Icon } from '../../theme/Icon';
import { useListContext } from '../list-context';
import { periodsAround } from './periods';

/** A toolbar menu that sets a date column's filter to a period such as this month. */
export function PeriodFilter({ column }: { column: string }): ReactElement {
  const { view, change } = useListContext();
  const periods = Object.entries(periodsAround(wallClock(new Date(), useProfile().time_zone).date));
  const current = view.filter[column];
  const [chosen] =
    periods.find(([, days]) => current?.function === 'between' && String(current.value) === String(days)) ??
    [];
  const choose = (value?: [string, string]): void =>
    change({ type: 'filter', column, condition: value && { type: 'date', function: 'between', value } });

  const items = [
    ...periods.map(([label, days]) => ({ key: label, label, onClick: () => choose(days) })),
    { type: 'divider' as const },
    { key: 'any', label: 'Any time', onClick: () => choose() },
  ];
  return (
    <Dropdown menu={{ items, selectedKeys: chosen ? [chosen] : [] }} trigger={['click']} autoFocus>
      <Button icon={<Icon name="calendar" />} aria-label={chosen && `Period: ${chosen}`}>
        {chosen ?? 'Period'}
      </Button>
    </Dropdown>
  );
}

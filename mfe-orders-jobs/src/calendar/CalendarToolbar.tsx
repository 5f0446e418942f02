import { Icon } from '@precinct/shared-ui';
import { Button, Input, Radio, Space } from 'antd';
import { type ReactElement, useState } from 'react';
import { ProgrammeFilter } from '../schedules/ProgrammeFilter';
import type { CalendarController } from './use-calendar-view';

const ROWS = [
  { value: 'equipment', label: 'By equipment' },
  { value: 'property', label: 'By property' },
];
const VIEWS = [
  { value: 'day', label: 'Day' },
  { value: 'week', label: 'Week' },
  { value: 'month', label: 'Month' },
];

export function CalendarToolbar({
  by,
  input,
  change,
  step,
  ofLifts,
}: CalendarController & { ofLifts: boolean }): ReactElement {
  const [typed, setTyped] = useState<string>();
  const subjects = by === 'equipment' ? by : undefined;
  return (
    <div className="job-calendar-toolbar">
      <Space.Compact>
        <Button aria-label="Previous period" icon={<Icon name="previous" />} onClick={() => step(-1)} />
        <Button onClick={() => change({ date: null })}>Today</Button>
        <Button aria-label="Next period" icon={<Icon name="next" />} onClick={() => step(1)} />
      </Space.Compact>
      <Radio.Group
        aria-label="Columns"
        optionType="button"
        options={VIEWS}
        value={input.view}
        onChange={({ target }) => change({ view: target.value as string })}
      />
      {!ofLifts && (
        <Radio.Group
          aria-label="Rows"
          optionType="button"
          options={ROWS}
          value={by}
          onChange={({ target }) => change({ by: target.value as string })}
        />
      )}
      <ProgrammeFilter
        subjects={ofLifts ? 'lifts' : subjects}
        value={input.maintenance_id}
        onChange={(programme) => change({ programme })}
      />
      <Input.Search
        aria-label="Search by tag or location"
        placeholder="Tag or location"
        allowClear
        maxLength={200}
        style={{ width: 220 }}
        value={typed ?? input.search}
        onChange={({ target }) => setTyped(target.value)}
        onSearch={(search) => {
          setTyped(undefined);
          change({ search: search.trim() });
        }}
      />
    </div>
  );
}

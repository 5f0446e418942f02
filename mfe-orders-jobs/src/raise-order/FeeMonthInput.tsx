import { addMonths, startOfMonth, wallClock } from '@precinct/shared-api';
import { useProfile } from '@precinct/shared-auth';
import { type Control, formatMonth } from '@precinct/shared-ui';
import { Select } from 'antd';
import { type ReactElement, useState } from 'react';

const MONTHS_AHEAD = 3;
const MONTHS_BACK = 24;

/** Its value is the month's first day. */
export function FeeMonthInput({ onChange, ...control }: Control<string>): ReactElement {
  const { time_zone } = useProfile();
  const [thisMonth] = useState(() => startOfMonth(wallClock(new Date(), time_zone).date));
  const months = Array.from({ length: MONTHS_AHEAD + MONTHS_BACK + 1 }, (_, at) =>
    addMonths(thisMonth, MONTHS_AHEAD - at),
  );
  return (
    <Select<string | null>
      {...control}
      allowClear
      showSearch={{ optionFilterProp: 'label' }}
      placeholder="No fixed fee"
      options={months.map((value) => ({ value, label: formatMonth(value) }))}
      labelRender={({ value }) => formatMonth(String(value))}
      onChange={(month) => onChange?.(month ?? null)}
    />
  );
}

import { type OutputOf, wallClock } from '@precinct/shared-api';
import type { slasApi } from '@precinct/shared-api/contracts';
import { formatCount, formatDate, formatInstant, formatMinutes, LinesTable } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const MOST_STRETCHES = 12;

type DueWorkingProps = OutputOf<typeof slasApi.preview> & { timeZone: string };

/** A due time, and the stretches of business time that add up to it. */
export function DueWorking({ due, stretches, holidays, timeZone }: DueWorkingProps): ReactElement {
  const withWeekday = (instant: string): string =>
    `${new Date(instant).toLocaleDateString('en', { weekday: 'short', timeZone })} ${formatInstant(instant, timeZone)}`;

  const lines = stretches.slice(0, MOST_STRETCHES).map(({ from, to, minutes }) => {
    const end = wallClock(to, timeZone);
    const endsSameDay = end.date === wallClock(from, timeZone).date;
    return { from: withWeekday(from), to: endsSameDay ? end.time : withWeekday(to), minutes };
  });
  return (
    <>
      <p role="status" className="sla-due figures">
        Due {withWeekday(due)}
      </p>
      <LinesTable
        lines={lines}
        columns={[
          { key: 'from', label: 'From' },
          { key: 'to', label: 'To' },
          {
            key: 'minutes',
            label: 'Counts',
            kind: 'number',
            render: ({ minutes }) => formatMinutes(minutes),
          },
        ]}
      />
      {stretches.length > lines.length && (
        <p className="soft">
          And {formatCount(stretches.length - lines.length, ['more stretch', 'more stretches'])}.
        </p>
      )}
      {holidays.length > 0 && (
        <p className="soft">
          Not counted: {holidays.map(({ date, name }) => `${name} (${formatDate(date)})`).join(', ')}.
        </p>
      )}
    </>
  );
}

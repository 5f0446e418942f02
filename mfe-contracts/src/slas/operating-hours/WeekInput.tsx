import '../slas.css';
import { type OpeningPeriod, weekdayNames } from '@precinct/shared-api/contracts';
import { type Control, Icon, TimeInput } from '@precinct/shared-ui';
import { Button, Checkbox, Form } from 'antd';
import type { ReactElement } from 'react';

type Hours = Omit<OpeningPeriod, 'weekday'>;

const OFFICE_DAY: Hours = { opens: '08:00', closes: '18:00' };
const TIME = /^(([01]\d|2[0-3]):[0-5]\d|24:00)$/;
const MONDAY_TO_FRIDAY = [1, 2, 3, 4, 5];

export const OFFICE_WEEK: OpeningPeriod[] = MONDAY_TO_FRIDAY.map((weekday) => ({ weekday, ...OFFICE_DAY }));

interface DayProps {
  name: string;
  periods: Hours[];
  onChange: (periods: Hours[]) => void;
}

function isSound(period: Hours, day: Hours[]): boolean {
  const { opens, closes } = period;
  const overlaps = day.some((other) => other !== period && other.opens < closes && opens < other.closes);
  return TIME.test(opens) && TIME.test(closes) && opens < closes && !overlaps;
}

function Day({ name, periods, onChange }: DayProps): ReactElement {
  // Left to the form, every box of the week would be red for one mistake.
  const isRefused = Form.Item.useStatus().status === 'error';
  return (
    <div className="week-day">
      <Checkbox
        checked={periods.length > 0}
        onChange={({ target }) => onChange(target.checked ? [OFFICE_DAY] : [])}
      >
        {name}
      </Checkbox>
      <div className="week-day-periods">
        {periods.length === 0 && <span className="soft">Closed</span>}
        {periods.map((period, at) => {
          const label = at === 0 ? name : `${name}, period ${at + 1},`;
          const box = (edge: keyof Hours): ReactElement => (
            <TimeInput
              aria-label={`${label} ${edge}`}
              status={isRefused && !isSound(period, periods) ? 'error' : 'success'}
              value={period[edge]}
              onChange={(time) => onChange(periods.with(at, { ...period, [edge]: time ?? '' }))}
            />
          );
          return (
            <div key={at} className="week-period">
              {box('opens')} to {box('closes')}
              {at > 0 && (
                <Button
                  type="text"
                  size="small"
                  aria-label={`Remove period ${at + 1} of ${name}`}
                  icon={<Icon name="close" size={13} />}
                  onClick={() => onChange(periods.toSpliced(at, 1))}
                />
              )}
            </div>
          );
        })}
      </div>
      {periods.length > 0 && (
        <Button
          type="link"
          aria-label={`Add a period to ${name}`}
          onClick={() => onChange([...periods, { opens: '', closes: '' }])}
        >
          Add a period
        </Button>
      )}
    </div>
  );
}

/** A week's opening hours. A day may have several periods, such as either side of lunch. */
export function WeekInput({ id, value, onChange }: Control<OpeningPeriod[]>): ReactElement {
  const week = value ?? [];
  const periodsOf = (day: number): Hours[] => week.filter(({ weekday }) => weekday === day);

  function setDays(days: number[], periods: Hours[]): void {
    const others = week.filter(({ weekday }) => !days.includes(weekday));
    const changed = days.flatMap((weekday) => periods.map((period) => ({ ...period, weekday })));
    onChange?.([...others, ...changed].sort((a, b) => a.weekday - b.weekday));
  }

  return (
    <div id={id} role="group" aria-label="Hours">
      {weekdayNames.map((name, at) => (
        <Day
          key={name}
          name={name}
          periods={periodsOf(at + 1)}
          onChange={(periods) => setDays([at + 1], periods)}
        />
      ))}
      <Button
        size="small"
        icon={<Icon name="copy" size={13} />}
        style={{ margin: '4px 0' }}
        onClick={() => setDays(MONDAY_TO_FRIDAY, periodsOf(1))}
      >
        Copy Monday to the other weekdays
      </Button>
    </div>
  );
}

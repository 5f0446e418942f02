import { wallClock } from '@precinct/shared-api';
import type { ReactElement } from 'react';
import { DateInput } from './DateInput';
import type { Control } from './inputs';
import { TimeInput } from './TimeInput';

const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/;

function partsOf(moment: string, timeZone: string): { date: string; time: string } {
  if (INSTANT.test(moment)) return wallClock(moment, timeZone);
  const at = moment.lastIndexOf('T');
  return { date: moment.slice(0, Math.max(at, 0)), time: moment.slice(at + 1) };
}

/**
 * A date and a time on the zone's clock. An instant that it is given stays as it is until one of them is changed,
 * so that correcting another field does not drop its seconds. With both parts empty, it is null.
 */
export function MomentInput({
  value,
  onChange,
  timeZone,
  ...control
}: Control<string> & { timeZone: string }): ReactElement {
  const { date, time } = partsOf(value ?? '', timeZone);
  const change = (day: string, clock: string): void => onChange?.(day || clock ? `${day}T${clock}` : null);
  return (
    <div style={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr) 76px', gap: 8 }}>
      <DateInput {...control} value={date} onChange={(typed) => change(typed ?? '', time)} />
      <TimeInput
        aria-label="Time"
        value={time}
        onChange={(typed) => change(date, (typed ?? '').replaceAll('T', ''))}
      />
    </div>
  );
}

import { type OrderKpi, slaStatuses } from '@precinct/shared-api/orders';
import { Facts, formatInstant, formatMinutes, Section, StatusTag } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

type Target = OrderKpi['targets'][number];

const REACHED_BY: Record<Target['name'], string> = {
  Respond: 'acknowledges the order',
  Attend: 'starts work',
  Complete: 'completes the order',
};

export function marginOf({ status, actual, minutes_left }: Target): string {
  if (status === null) return '-';
  const time = formatMinutes(Math.abs(minutes_left));
  if (status === 'Breached') return minutes_left === 0 ? 'Late' : `${time} late`;
  return `${time} ${actual ? 'early' : 'left'}`;
}

export function TargetStatus({ target: { status } }: { target: Target }): ReactElement {
  return <StatusTag status={status ?? 'Cancelled'} tones={slaStatuses} />;
}

/** How one target's due time and result come about. */
export function TargetWorking({
  kpi,
  target,
  timeZone,
}: {
  kpi: OrderKpi;
  target: Target;
  timeZone: string;
}): ReactElement {
  const pauses = kpi.pauses.filter(
    ({ paused_at }) => Date.parse(paused_at) < Date.parse(target.actual ?? target.due),
  );
  return (
    <Section
      title={`${target.name}: how it is counted`}
      hint={`The clock runs from when the order is issued until the supplier ${REACHED_BY[target.name]}. Time outside the operating hours, and in a pause, does not count.`}
      actions={<TargetStatus target={target} />}
    >
      <Facts
        items={{
          'Clock started': formatInstant(kpi.started_at, timeZone),
          [`Allowed for ${kpi.priority}`]: formatMinutes(target.minutes_allowed),
          'Operating hours': kpi.hours ?? 'Round the clock',
          'Pauses on the way': pauses.length || 'None',
          Due: formatInstant(target.due, timeZone),
          Reached: target.actual ? formatInstant(target.actual, timeZone) : 'Not reached',
          'Business time used': formatMinutes(target.status && target.minutes_used),
          Margin: marginOf(target),
        }}
      />
    </Section>
  );
}

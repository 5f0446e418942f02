import type { OrderKpi } from '@precinct/shared-api/orders';
import {
  Facts,
  formatInstant,
  formatMinutes,
  Section,
  slaMargin,
  SlaTargetStatus,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';

type Target = OrderKpi['targets'][number];

const REACHED_BY: Record<Target['name'], string> = {
  Respond: 'acknowledges the order',
  Attend: 'starts work',
  Complete: 'completes the order',
};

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
      actions={<SlaTargetStatus target={target} />}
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
          Margin: slaMargin(target),
        }}
      />
    </Section>
  );
}

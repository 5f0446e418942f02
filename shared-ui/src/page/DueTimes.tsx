import { formatInstant } from '@precinct/shared-api';
import type { ReactElement } from 'react';
import { Facts } from './Facts';
import { Section } from './Section';

type Targets = Record<'respond_by' | 'attend_by' | 'complete_by', string | null> & { time_zone: string };

/** A record's deadlines, if it has any. */
export function DueTimes({ of }: { of: Targets }): ReactElement | null {
  if (!of.complete_by) return null;
  const due = (instant: string | null): string | false =>
    instant !== null && formatInstant(instant, of.time_zone);
  return (
    <Section title="SLA targets">
      <Facts
        items={{
          'Respond by': due(of.respond_by),
          'Attend by': due(of.attend_by),
          'Complete by': due(of.complete_by),
        }}
      />
    </Section>
  );
}

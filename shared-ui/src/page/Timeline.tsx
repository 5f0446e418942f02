import { formatInstant, type TimelineEntry } from '@precinct/shared-api';
import type { ReactElement } from 'react';
import { Section } from './Section';

export function Timeline({ of }: { of: { timeline: TimelineEntry[]; time_zone: string } }): ReactElement {
  return (
    <Section title="Timeline">
      {of.timeline.length === 0 && <p className="soft">Nothing has happened yet.</p>}
      <ol className="timeline">
        {of.timeline.map(({ id, action, remark, actor, time_stamp }) => (
          <li key={id}>
            <strong>{action}</strong>
            {remark && <p>{remark}</p>}
            <small className="soft">
              {[actor, formatInstant(time_stamp, of.time_zone)].filter(Boolean).join(' · ')}
            </small>
          </li>
        ))}
      </ol>
    </Section>
  );
}

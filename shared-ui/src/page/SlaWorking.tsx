import { formatDate, formatInstant, formatMinutes } from '@precinct/shared-api';
import { slaStatuses, type SlaWorking } from '@precinct/shared-api/platform';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { LinesTable } from './LinesTable';
import { Section } from './Section';
import { StatusTag } from './StatusTag';

type Target = SlaWorking['targets'][number];

interface WorkingProps {
  working: SlaWorking;
  timeZone: string;
}

export function slaMargin({ status, actual, minutes_left }: Target): string {
  if (status === null) return '-';
  const time = formatMinutes(Math.abs(minutes_left));
  if (status === 'Breached') return minutes_left === 0 ? 'Late' : `${time} late`;
  return `${time} ${actual ? 'early' : 'left'}`;
}

export function SlaTargetStatus({ target: { status } }: { target: Target }): ReactElement {
  return <StatusTag status={status ?? 'Cancelled'} tones={slaStatuses} />;
}

export function SlaTargetsTable({
  working,
  timeZone,
  empty,
  linkOf,
}: WorkingProps & { empty: string; linkOf?: (name: Target['name']) => string }): ReactElement {
  return (
    <LinesTable
      lines={working.targets}
      empty={empty}
      columns={[
        {
          key: 'name',
          label: 'Target',
          render: ({ name }) => (linkOf ? <Link to={linkOf(name)}>{name}</Link> : name),
        },
        { key: 'status', label: 'Status', render: (one) => <SlaTargetStatus target={one} /> },
        { key: 'due', label: 'Due', render: ({ due }) => formatInstant(due, timeZone) },
        { key: 'actual', label: 'Actual', render: ({ actual }) => formatInstant(actual, timeZone) },
        {
          key: 'minutes_allowed',
          label: 'Allowed',
          kind: 'number',
          render: (one) => formatMinutes(one.minutes_allowed),
        },
        {
          key: 'minutes_used',
          label: 'Used',
          kind: 'number',
          render: (one) => formatMinutes(one.status && one.minutes_used),
        },
        { key: 'minutes_left', label: 'Margin', kind: 'number', render: slaMargin },
      ]}
    />
  );
}

export function SlaPauses({ working: { pauses }, timeZone }: WorkingProps): ReactNode {
  if (pauses.length === 0) return null;
  return (
    <Section title="Pauses">
      <LinesTable
        lines={pauses}
        columns={[
          {
            key: 'paused_at',
            label: 'Paused',
            width: 180,
            render: ({ paused_at }) => formatInstant(paused_at, timeZone),
          },
          {
            key: 'resumed_at',
            label: 'Resumed',
            width: 180,
            render: ({ resumed_at }) => (resumed_at ? formatInstant(resumed_at, timeZone) : 'Still paused'),
          },
          { key: 'reason', label: 'Reason' },
        ]}
      />
    </Section>
  );
}

export function SlaHolidays({ working: { holidays } }: Pick<WorkingProps, 'working'>): ReactNode {
  if (holidays.length === 0) return null;
  return (
    <Section title="Holidays on the way" hint="The clock does not count them.">
      <LinesTable
        lines={holidays}
        columns={[
          { key: 'date', label: 'Date', width: 180, render: ({ date }) => formatDate(date) },
          { key: 'name', label: 'Holiday' },
        ]}
      />
    </Section>
  );
}

import './consumption.css';
import { field } from '@precinct/shared-api';
import type { Consumption, ConsumptionPeriod, Meter } from '@precinct/shared-api/meters';
import { useApi } from '@precinct/shared-auth';
import { DateInput, formatDate, LinesTable, Loaded, Section } from '@precinct/shared-ui';
import { Segmented } from 'antd';
import { type ReactElement, useState } from 'react';
import { formatMeasure } from '../format-measure';
import { useUtility } from '../use-utility';
import { ConsumptionChart } from './ConsumptionChart';
import { namePeriod } from './name-period';

const PERIODS: { value: ConsumptionPeriod; label: string }[] = [
  { value: 'day', label: 'Day' },
  { value: 'week', label: 'Week' },
  { value: 'month', label: 'Month' },
];

function Totals({
  consumption: { from, to, total },
  meter,
}: {
  consumption: Consumption;
  meter: Meter;
}): ReactElement {
  const amount = (value: string): string => `${formatMeasure(value)} ${meter.unit_of_measurement}`;
  return (
    <p className="consumption-totals figures" role="status">
      <span>
        <strong>{amount(total.consumption)}</strong>{' '}
        <span className="soft">
          from {formatDate(from)} to {formatDate(to)}
        </span>
      </span>
      {meter.sub_meter_count > 0 && (
        <>
          <span>
            <i className="usage-own" /> Own use {amount(total.own)}
          </span>
          <span>
            <i className="usage-sub-meters" /> Sub-meters {amount(total.sub_meters)}
          </span>
        </>
      )}
    </p>
  );
}

function UsageOverTime({ meter }: { meter: Meter }): ReactElement {
  const [period, setPeriod] = useState<ConsumptionPeriod>('day');
  const [view, setView] = useState('Chart');
  const [typed, setTyped] = useState<Record<'from' | 'to', string | null>>({ from: null, to: null });
  const [from, to] = [typed.from, typed.to].map((text) => field.date.safeParse(text).data);
  const query = useApi(
    useUtility().consumption,
    { id: meter.id, period, from, to },
    { keepPrevious: true, quiet: true },
  );
  const parts =
    meter.sub_meter_count > 0
      ? ([
          { key: 'own', label: 'Own use', kind: 'number' },
          { key: 'sub_meters', label: 'Sub-meters', kind: 'number' },
        ] as const)
      : [];
  return (
    <>
      <div className="consumption-controls">
        <Segmented aria-label="Period" options={PERIODS} value={period} onChange={setPeriod} />
        <label>
          From <DateInput value={typed.from} onChange={(date) => setTyped({ ...typed, from: date })} />
        </label>
        <label>
          To <DateInput value={typed.to} onChange={(date) => setTyped({ ...typed, to: date })} />
        </label>
        <Segmented aria-label="View" options={['Chart', 'Table']} value={view} onChange={setView} />
      </div>
      <Loaded query={query}>
        {(consumption) => (
          <>
            <Totals consumption={consumption} meter={meter} />
            {view === 'Chart' ? (
              <ConsumptionChart periods={consumption.periods} period={period} meter={meter} />
            ) : (
              <LinesTable
                lines={consumption.periods}
                columns={[
                  { key: 'start', label: 'Period', render: ({ start }) => namePeriod(start, period) },
                  ...parts,
                  { key: 'consumption', label: `Consumption (${meter.unit_of_measurement})`, kind: 'number' },
                ]}
              />
            )}
          </>
        )}
      </Loaded>
    </>
  );
}

export function ConsumptionSection({ meter }: { meter: Meter }): ReactElement {
  return (
    <Section title="Consumption">
      {meter.last_value === null ? (
        <p className="soft">It shows here once the meter has two readings.</p>
      ) : (
        <UsageOverTime meter={meter} />
      )}
    </Section>
  );
}

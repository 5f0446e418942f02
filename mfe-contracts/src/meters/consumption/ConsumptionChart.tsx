import type { Consumption, ConsumptionPeriod, Meter } from '@precinct/shared-api/meters';
import { formatDate } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { formatMeasure } from '../format-measure';
import { axisMarks } from './axis-marks';
import { namePeriod } from './name-period';

const MOST_LABELS = 13;

type Usage = Consumption['periods'][number];

/** Sub-meters that are read at other times can measure more than their meter. A bar is never drawn below 0. */
const ownUse = ({ own }: Usage): number => Math.max(Number(own), 0);

interface ConsumptionChartProps {
  periods: Usage[];
  period: ConsumptionPeriod;
  meter: Meter;
}

export function ConsumptionChart({ periods, period, meter }: ConsumptionChartProps): ReactElement {
  const marks = axisMarks(Math.max(0, ...periods.map((usage) => ownUse(usage) + Number(usage.sub_meters))));
  const share = (value: number): string => `${(100 * value) / (marks.at(-1) ?? 1)}%`;
  const labelEvery = Math.ceil(periods.length / MOST_LABELS);

  function describe({ start, consumption, own, sub_meters }: Usage): string {
    const whole = `${namePeriod(start, period)}: ${formatMeasure(consumption)} ${meter.unit_of_measurement}`;
    return meter.sub_meter_count > 0
      ? `${whole} (own use ${formatMeasure(own)}, sub-meters ${formatMeasure(sub_meters)})`
      : whole;
  }

  return (
    <div className="consumption-chart figures">
      {marks.map((mark) => (
        <div key={mark} className="chart-mark" style={{ bottom: share(mark) }} aria-hidden>
          <span>{formatMeasure(mark)}</span>
        </div>
      ))}
      <ol aria-label={`Consumption by ${period}`}>
        {periods.map((usage, index) => (
          <li key={usage.start} title={describe(usage)}>
            <span className="visually-hidden">{describe(usage)}</span>
            <i className="usage-sub-meters" style={{ height: share(Number(usage.sub_meters)) }} />
            <i className="usage-own" style={{ height: share(ownUse(usage)) }} />
            {index % labelEvery === 0 && (
              <span className="chart-label" aria-hidden>
                {period === 'month' ? namePeriod(usage.start, period) : formatDate(usage.start).slice(0, 6)}
              </span>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}

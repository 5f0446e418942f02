import type { InputOf } from '@precinct/shared-api';
import { schedulesApi } from '@precinct/shared-api/jobs';
import { useApi } from '@precinct/shared-auth';
import { formatCount, formatDate } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import { weekdayName } from '../../calendar/weekdays';
import { scheduleInput } from './schedule-input';

type Values = Partial<InputOf<typeof schedulesApi.create>>;

const named = (date: string): string => `${weekdayName(date)} ${formatDate(date)}`;

export function DatesPreview({ contractId }: { contractId: number }): ReactElement {
  const values = scheduleInput(Form.useWatch((all: Values) => all, { preserve: true }) ?? {});
  const rule = schedulesApi.preview.input.safeParse({ ...values, contract_id: contractId }).data;
  const isComplete = rule !== undefined && (rule.pattern === 'Interval' || rule.weekdays.length > 0);
  const { data, error } = useApi(schedulesApi.preview, isComplete ? rule : null, {
    keepPrevious: true,
    quiet: true,
  });
  const preview = isComplete ? data : undefined;
  return (
    <section className="schedule-preview" aria-label="Preview of the dates">
      <div role="status">
        <strong>{preview?.rule ?? 'Dates'}</strong>
        <p className="soft">
          {preview
            ? formatCount(preview.total, ['date', 'dates'])
            : (error?.message ?? 'They appear once the period and the rule are complete.')}
          {preview && preview.total > preview.dates.length && `; the first ${preview.dates.length} are shown`}
          {preview && values.is_floating && ', if each job is done on its date'}
        </p>
      </div>
      <ol className="figures">
        {preview?.dates.map(({ occurrence_date, planned_date }) => (
          <li key={occurrence_date}>
            {named(planned_date)}{' '}
            {planned_date !== occurrence_date && (
              <span className="status status-warning">moved from {named(occurrence_date).slice(0, -5)}</span>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

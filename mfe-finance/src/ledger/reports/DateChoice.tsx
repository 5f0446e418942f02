import { field } from '@precinct/shared-api';
import { DateInput, useAddressValues } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Choice } from '../Choice';
import { type ReportDates, useReportDates } from './use-report-dates';

const LABELS = { from: 'From', to: 'To', as_at: 'As at' };

export function DateChoice({ name }: { name: keyof ReportDates }): ReactElement {
  const address = useAddressValues();
  return (
    <Choice label={LABELS[name]} short>
      <DateInput
        aria-label={LABELS[name]}
        value={useReportDates()[name]}
        onChange={(date) => {
          if (field.date.safeParse(date).success) address.set({ [name]: date });
        }}
      />
    </Choice>
  );
}

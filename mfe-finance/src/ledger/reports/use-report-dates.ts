import { field } from '@precinct/shared-api';
import { useAddressValues } from '@precinct/shared-ui';
import { useToday } from '../../documents/use-today';

export type ReportDates = Record<'from' | 'to' | 'as_at', string>;

/** The address's dates. Without them, the calendar year so far. */
export function useReportDates(): ReportDates {
  const address = useAddressValues();
  const today = useToday();
  const dateOf = (name: keyof ReportDates): string | undefined =>
    field.date.safeParse(address.text(name)).data;
  const to = dateOf('to') ?? today;
  return { from: dateOf('from') ?? `${to.slice(0, 4)}-01-01`, to, as_at: dateOf('as_at') ?? today };
}

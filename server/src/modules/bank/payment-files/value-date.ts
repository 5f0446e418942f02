import { addDays, formatDate, type ParsedInputOf } from '@precinct/shared-api';
import type { paymentFilesApi } from '@precinct/shared-api/bank';
import { refuse, type SystemContext, warnFirst } from '../../../platform';
import { weekdaysButHolidays } from '../../contracts';

const DAYS_AHEAD = 30;

/** The date that was asked for, or else the first on which the bank pays. FAST pays every day, and GIRO on working days. */
export async function valueDateOf(
  ctx: SystemContext,
  { mode, value_date, confirmed }: ParsedInputOf<typeof paymentFilesApi.create>,
  today: string,
): Promise<string> {
  const dates = Array.from({ length: DAYS_AHEAD + 1 }, (_, ahead) => addDays(today, ahead));
  const pays = mode === 'GIRO' ? await weekdaysButHolidays(ctx, null) : (): boolean => true;
  const date = value_date ?? dates.find(pays) ?? today;
  if (!dates.includes(date))
    refuse(`Choose a value date from today to ${DAYS_AHEAD} days ahead`, 'value_date');
  if (!pays(date) && !confirmed)
    warnFirst([`${formatDate(date)} is not a working day, and GIRO pays only on those`]);
  return date;
}

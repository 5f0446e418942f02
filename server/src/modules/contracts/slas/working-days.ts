import { weekdayOf } from '@precinct/shared-api';
import { ofOwner, type SystemContext } from '../../../platform';
import { calendarOf } from './operating-hours';

export type IsWorkingDay = (date: string) => boolean;

/** The days on which these hours are open. Without any, Monday to Friday except public holidays. */
export async function workingDays(
  ctx: SystemContext,
  contract: { id: number; time_zone: string },
  hoursId: number | null,
): Promise<IsWorkingDay> {
  if (hoursId !== null) {
    const { periods, closedDates } = await calendarOf(ctx, contract, hoursId);
    return (date) =>
      !closedDates.has(date) && (periods?.some(({ weekday }) => weekday === weekdayOf(date)) ?? true);
  }
  return weekdaysButHolidays(ctx, contract.id);
}

/** Without a contract, only the holidays that all contracts share count. */
export async function weekdaysButHolidays(
  ctx: SystemContext,
  contractId: number | null,
): Promise<IsWorkingDay> {
  const holidays = await ctx.db
    .selectFrom('holidays')
    .select('date')
    .where((where) => where.or([ofOwner(contractId), ofOwner(null)]))
    .execute();
  const closed = new Set(holidays.map(({ date }) => date));
  return (date) => weekdayOf(date) <= 5 && !closed.has(date);
}

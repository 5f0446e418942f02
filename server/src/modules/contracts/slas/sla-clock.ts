import type { SystemContext } from '../../../platform';
import { businessMinutes, type Stretch } from './business-time';
import { calendarOf, type NamedCalendar } from './operating-hours';
import { countOrRefuse } from './sla-targets';

export interface SlaClock {
  /** The operating hours in words. Null: round the clock. */
  hours: string | null;
  holidays: NamedCalendar['holidays'];
  /** When so much business time has passed. */
  after: (start: string, minutes: number, pauses?: readonly Stretch[]) => string;
  /** Below zero if `to` is the earlier. */
  minutesBetween: (from: string, to: string, pauses?: readonly Stretch[]) => number;
  /** Where a target lies once a pause has ended: as much business time ahead as it had left. */
  afterPause: (target: string, pausedAt: string, resumedAt: string) => string;
}

export async function slaClock(
  ctx: SystemContext,
  work: { contract_id: number; time_zone: string; sla_id: number | null },
): Promise<SlaClock> {
  const hours = await ctx.db
    .selectFrom('slas')
    .innerJoin('operating_hours', 'operating_hours.id', 'slas.operating_hour_id')
    .select(['operating_hours.id', 'summary'])
    .where('slas.id', '=', work.sla_id)
    .executeTakeFirst();
  const calendar = await calendarOf(ctx, { id: work.contract_id, time_zone: work.time_zone }, hours?.id);
  const minutesBetween: SlaClock['minutesBetween'] = (from, to, pauses) =>
    Date.parse(to) < Date.parse(from)
      ? -minutesBetween(to, from, pauses)
      : businessMinutes(calendar, new Date(from), new Date(to), pauses);
  return {
    hours: hours?.summary ?? null,
    holidays: calendar.holidays,
    after: (start, minutes, pauses) =>
      countOrRefuse(calendar, new Date(start), minutes, pauses).due.toISOString(),
    minutesBetween,
    afterPause(target, pausedAt, resumedAt) {
      const left = minutesBetween(pausedAt, target);
      return left > 0 ? countOrRefuse(calendar, new Date(resumedAt), left).due.toISOString() : target;
    },
  };
}

export async function isOpenNow(
  ctx: SystemContext,
  contract: { id: number; time_zone: string },
  hoursId: number,
): Promise<boolean> {
  return (
    businessMinutes(await calendarOf(ctx, contract, hoursId), ctx.now, new Date(ctx.now.getTime() + 1)) > 0
  );
}

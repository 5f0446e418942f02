import { type OpeningPeriod, operatingHoursApi, weekdayNames } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  defineList,
  defineResource,
  inContract,
  isMaster,
  ofOwner,
  ownedRows,
  refuse,
  type Route,
  saveRecord,
  staffLookup,
  syncParts,
  type SystemContext,
} from '../../../platform';
import type { Calendar } from './business-time';
import { describePeriods } from './describe-periods';

const PERIODS = sql<OpeningPeriod[]>`(
  select jsonb_agg(
    jsonb_build_object('weekday', weekday, 'opens', left(opens::text, 5), 'closes', left(closes::text, 5)) order by weekday, opens
  ) from opening_periods where operating_hour_id = operating_hours.id
)`.as('periods');

function checkPeriods(periods: OpeningPeriod[]): void {
  for (const [at, { weekday, opens, closes }] of periods.entries()) {
    const day = weekdayNames[weekday - 1];
    if (closes <= opens)
      refuse(`${day} must close after it opens. Split a night shift at 24:00`, `periods.${at}`);
    if (
      periods
        .slice(0, at)
        .some((other) => other.weekday === weekday && other.opens < closes && opens < other.closes)
    )
      refuse(`Two of ${day}'s periods overlap`, `periods.${at}`);
  }
}

export const operatingHours = defineResource(operatingHoursApi, {
  table: 'operating_hours',
  locate: inContract,
  list: defineList(operatingHoursApi.list, ({ db, actor }, params) =>
    db
      .selectFrom('operating_hours')
      .selectAll()
      .select([PERIODS, isMaster('operating_hours')])
      .where(ownedRows(actor, operatingHoursApi, 'operating_hours', params)),
  ),
  async save(ctx, { periods, ...details }, before) {
    checkPeriods(periods);
    const hours = await saveRecord(
      ctx,
      'operating_hours',
      { ...details, summary: describePeriods(periods) },
      before,
    );
    await syncParts(ctx, 'opening_periods', {
      stored: await ctx.db
        .selectFrom('opening_periods')
        .selectAll()
        .where('operating_hour_id', '=', hours.id)
        .execute(),
      wanted: periods.map(({ weekday, opens, closes }) => ({
        operating_hour_id: hours.id,
        weekday,
        opens: `${opens}:00`,
        closes: `${closes}:00`,
      })),
      keyOf: ({ weekday, opens }) => `${weekday} ${opens}`,
      what: 'A period',
    });
    return hours;
  },
});

export interface NamedCalendar extends Calendar {
  holidays: { date: string; name: string }[];
}

/** A contract's own hours or master ones, with the holidays that close them. Without any, it is round the clock. */
export async function calendarOf(
  { db }: SystemContext,
  contract: { id: number; time_zone: string },
  hoursId: number | null | undefined,
): Promise<NamedCalendar> {
  const timeZone = contract.time_zone;
  if (!hoursId) return { timeZone, periods: null, closedDates: new Set(), holidays: [] };
  const isUsable = sql<boolean>`(${ofOwner(contract.id)} or ${ofOwner(null)})`;
  const hours =
    (await db
      .selectFrom('operating_hours')
      .select(['closed_on_holidays', PERIODS])
      .where('id', '=', hoursId)
      .where(isUsable)
      .executeTakeFirst()) ??
    refuse("Choose this contract's operating hours, or master ones", 'operating_hour_id');
  const holidays = hours.closed_on_holidays
    ? await db
        .selectFrom('holidays')
        .distinctOn('date')
        .select(['date', 'name'])
        .where(isUsable)
        // A public holiday names the day, even where the contract is closed on it too.
        .orderBy(sql`date, contract_id nulls first`)
        .execute()
    : [];
  return {
    timeZone,
    periods: hours.periods,
    holidays,
    closedDates: new Set(holidays.map(({ date }) => date)),
  };
}

export const operatingHourRoutes: Route[] = [
  ...operatingHours.routes,
  staffLookup(
    operatingHoursApi.search,
    (db) => db.selectFrom('operating_hours').select(['id', 'name', 'summary as detail', 'contract_id']),
    { withMasters: true },
  ),
];

import { type ParsedInputOf, wallClock } from '@precinct/shared-api';
import type { Consumption, ConsumptionPeriod, Meter, UtilityApi } from '@precinct/shared-api/meters';
import Big from 'big.js';
import { sql } from 'kysely';
import { DateTime } from 'luxon';
import { type Context, refuse } from '../../platform';

type Query = ParsedInputOf<UtilityApi['consumption']>;

const USUAL_PERIODS: Record<ConsumptionPeriod, number> = { day: 30, week: 26, month: 12 };
const MOST_PERIODS = 400;

/** Where each period starts, and then where the last one ends. The first and the last may be part periods. */
function boundaries({ now }: Context, meter: Meter, { period, from, to }: Query): DateTime[] {
  const day = (date: string): DateTime => DateTime.fromISO(date, { zone: meter.time_zone });
  const lastRead = wallClock(meter.last_read_at ?? now, meter.time_zone).date;
  const last = day(to ?? (from && from > lastRead ? from : lastRead));
  const first = from ? day(from) : last.startOf(period).minus({ [period]: USUAL_PERIODS[period] - 1 });
  if (last < first) refuse('The end cannot be before the start', 'to');
  const starts: DateTime[] = [];
  for (let start = first; start <= last; start = start.startOf(period).plus({ [period]: 1 }))
    if (starts.push(start) > MOST_PERIODS) refuse(`Show at most ${MOST_PERIODS} ${period}s at once`, 'from');
  return [...starts, last.plus({ day: 1 })];
}

/** Rounds the running total, so that the periods add up to the whole exactly. */
function rounded(shares: Big[]): Big[] {
  let sum = new Big(0);
  return shares.map((share) => {
    const before = sum.round(3);
    sum = sum.plus(share);
    return sum.round(3).minus(before);
  });
}

export async function consumptionOf(ctx: Context, meter: Meter, query: Query): Promise<Consumption> {
  const edges = boundaries(ctx, meter, query);
  const bounds = sql`(${edges.map((edge) => edge.toJSDate().toISOString())}::text[]::timestamptz[])`;
  const { rows } = await sql<{ period: number; is_own: boolean; used: string }>`
    with spans as (
      select metering_device_id = ${meter.id} as is_own, consumption, timestamp as until,
        lag(timestamp) over (partition by metering_device_id order by timestamp) as since
      from meter_readings
      where metering_device_id in (select id from meters where ${meter.id} in (id, parent_id))
    ), edges as materialized (select ${bounds} as bounds)
    select period, is_own, sum(
      consumption * extract(epoch from least(until, bounds[period + 1]) - greatest(since, bounds[period]))
        / extract(epoch from until - since)
    )::text as used
    from spans, edges, generate_series(greatest(width_bucket(since, bounds), 1), least(width_bucket(until, bounds), ${edges.length - 1}::int)) period
    where since is not null
    group by period, is_own
  `.execute(ctx.db);

  const starts = edges.slice(0, -1);
  const series = (isOwn: boolean): Big[] =>
    rounded(
      starts.map(
        (_, at) => new Big(rows.find((row) => row.period === at + 1 && row.is_own === isOwn)?.used ?? 0),
      ),
    );
  const [measured, beneath] = [series(true), series(false)];
  const usage = (all = new Big(0), subs = new Big(0)): Consumption['total'] => ({
    consumption: all.toFixed(3),
    sub_meters: subs.toFixed(3),
    own: all.minus(subs).toFixed(3),
  });
  const sum = (figures: Big[]): Big => figures.reduce((total, one) => total.plus(one), new Big(0));
  return {
    from: edges[0]?.toISODate() ?? '',
    to: edges.at(-1)?.minus({ day: 1 }).toISODate() ?? '',
    periods: starts.map((start, at) => ({
      start: start.toISODate() ?? '',
      ...usage(measured[at], beneath[at]),
    })),
    total: usage(sum(measured), sum(beneath)),
  };
}

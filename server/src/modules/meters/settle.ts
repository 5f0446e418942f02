import { formatInstant } from '@precinct/shared-api';
import { sql } from 'kysely';
import { refuse, type Stored, type SystemContext } from '../../platform';
import { canFollow, tooHigh, tooLow, usedBetween } from './used-between';

export type StoredReading = Stored<'meter_readings'>;

/** A meter's readings from the one before the earliest of these times to the one after the latest, oldest first. */
export function readingsAround(
  { db }: SystemContext,
  meterId: number,
  times: string[],
): Promise<StoredReading[]> {
  const sorted = times.toSorted((a, b) => Date.parse(a) - Date.parse(b));
  const own = sql`from meter_readings where metering_device_id = ${meterId}`;
  return db
    .selectFrom('meter_readings')
    .selectAll()
    .where('metering_device_id', '=', meterId)
    .where(
      sql<boolean>`timestamp between coalesce((select max(timestamp) ${own} and timestamp < ${sorted[0]}), '-infinity')
        and coalesce((select min(timestamp) ${own} and timestamp > ${sorted.at(-1)}), 'infinity')`,
    )
    .orderBy('timestamp')
    .execute();
}

/**
 * After a change at these times, checks that each reading can follow the one before, and works out the consumption
 * between them again. The caller holds the meter's lock. `savedId` is the reading that a problem is blamed on.
 */
export async function settle(
  ctx: SystemContext,
  meter: { id: number; time_zone: string },
  times: string[],
  savedId?: number,
): Promise<void> {
  const readings = await readingsAround(ctx, meter.id, times);
  const earliest = times.reduce((least, time) => Math.min(least, Date.parse(time)), Infinity);
  const when = ({ timestamp }: StoredReading): string => formatInstant(timestamp, meter.time_zone);
  const figures = readings.flatMap((reading, at) => {
    const before = readings[at - 1];
    if (!before) return Date.parse(reading.timestamp) < earliest ? [] : { id: reading.id, consumption: null };
    if (canFollow(before, reading))
      return { id: reading.id, consumption: usedBetween(before, reading).toFixed() };
    if (before.id === savedId) refuse(tooHigh(before, reading, when(reading)), 'value');
    return refuse(tooLow(before, reading, when(before)), reading.kind === 'Swap' ? 'removed_value' : 'value');
  });
  // Derived, so it changes no version and leaves no audit row.
  await sql`
    update meter_readings set consumption = figure.consumption
    from jsonb_to_recordset(${JSON.stringify(figures)}) as figure (id int, consumption numeric)
    where figure.id = meter_readings.id and figure.consumption is distinct from meter_readings.consumption
  `.execute(ctx.db);
}

import { type BulkResult, formatInstant } from '@precinct/shared-api';
import type { MeterReading, UtilityApi } from '@precinct/shared-api/meters';
import { type Context, deleteRecords, refuse, updateRecords } from '../../platform';
import { lockMeter } from './meter-list';
import { readingsAround, settle, type StoredReading } from './settle';

/** The meter was swapped or rolled over whether or not it was read then, so the next reading takes over the mark. */
async function passMarksOn(
  ctx: Context,
  readings: StoredReading[],
  gone: Set<number>,
  timeZone: string,
): Promise<void> {
  let marks: StoredReading[] = [];
  let hasEarlier = false;
  for (const reading of readings) {
    if (gone.has(reading.id)) {
      if (hasEarlier && reading.kind !== 'Normal') marks.push(reading);
      continue;
    }
    const [mark, second] = marks;
    if (mark && (second || reading.kind !== 'Normal'))
      refuse(
        `The reading of ${formatInstant(mark.timestamp, timeZone)} is needed to tell its ${mark.kind.toLowerCase()} from the next one`,
      );
    if (mark) {
      const { kind, rollover_digits, removed_value, start_value } = mark;
      await updateRecords(ctx, 'meter_readings', [
        { before: reading, changes: { kind, rollover_digits, removed_value, start_value } },
      ]);
    }
    [marks, hasEarlier] = [[], true];
  }
}

export async function deleteReadings(
  ctx: Context,
  api: UtilityApi,
  rows: MeterReading[],
): Promise<BulkResult> {
  const meterIds = [...new Set(rows.map((row) => row.metering_device_id))].sort((a, b) => a - b);
  let total = 0;
  for (const id of meterIds) {
    const meter = await lockMeter(ctx, api, id);
    const own = rows.filter(({ metering_device_id }) => metering_device_id === id);
    const times = own.map(({ timestamp }) => timestamp);
    await passMarksOn(
      ctx,
      await readingsAround(ctx, id, times),
      new Set(own.map((row) => row.id)),
      meter.time_zone,
    );
    total += (await deleteRecords(ctx, 'meter_readings', own)).total;
    await settle(ctx, meter, times);
  }
  return { total, skipped: [] };
}

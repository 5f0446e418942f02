import { formatInstant } from '@precinct/shared-api';
import type { Meter, ReadingKind, UtilityApi } from '@precinct/shared-api/meters';
import Big from 'big.js';
import {
  authorizeChange,
  changesTo,
  type Context,
  type ImportCounts,
  type ImportRow,
  type ImportRun,
  mapRows,
  mergeRows,
  planRows,
  refuse,
} from '../../platform';
import { checkInUse, registerOf, timeOfReading } from './check-reading';
import { findMisfits } from './find-misfits';
import { readingsAround, settle, type StoredReading } from './settle';
import { type Register, tooHigh, tooLow } from './used-between';

export type ReadingValues = Record<
  | 'device_tag'
  | 'timestamp'
  | 'time_of_day'
  | 'value'
  | 'second_value'
  | 'removed_value'
  | 'start_value'
  | 'remark',
  string
> & { kind: ReadingKind };

type Row = ImportRow<ReadingValues>;
type Run = Pick<ImportRun<ReadingValues, unknown>, 'rows' | 'reject'>;
type Planned = Register & { timestamp: string; row?: Row; before?: StoredReading };

function momentOf({ timestamp = '', time_of_day }: Partial<ReadingValues>): string {
  if (time_of_day === undefined) return timestamp;
  const [, hours = '', rest, half] =
    /^(\d{1,2})[:.](\d\d(?::\d\d)?)\s*(?:([ap])m)?$/i.exec(time_of_day) ?? [];
  if (!rest || (half && Number(hours) > 12)) refuse('Write the time as 14:30', 'time_of_day');
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  return `${timestamp.slice(0, 10)}T${String(hour).padStart(2, '0')}:${rest}`;
}

/** Saves one meter's rows, in whatever order the file has them. A reading is known by its time. */
export async function saveReadingRows(
  ctx: Context,
  api: UtilityApi,
  meter: Meter,
  run: Run,
): Promise<ImportCounts> {
  const timed = await mapRows(run, (values, row) => {
    const timestamp = timeOfReading(ctx, meter, momentOf(values));
    return { line: row.line, values: { ...values, timestamp } };
  });
  if (timed.length === 0) return { created: 0, updated: 0, unchanged: 0 };
  const times = timed.map(({ values }) => values.timestamp);
  const stored = new Map(
    (await readingsAround(ctx, meter.id, times)).map((one) => [Date.parse(one.timestamp), one]),
  );

  // An export shows times to the minute, so its row stands for a stored reading of that minute with the same figure.
  const byMinute = new Map(
    [...stored.values()].map((one) => [`${one.timestamp.slice(0, 16)} ${Number(one.value)}`, one]),
  );
  for (const { values } of timed)
    values.timestamp =
      byMinute.get(`${values.timestamp.replace(/:00\.000Z$/, '')} ${Number(values.value)}`)?.timestamp ??
      values.timestamp;

  const { plans, repeats } = await planRows<ReadingValues, Planned>(
    { ...run, rows: timed },
    ({ timestamp }) => [timestamp],
    ({ timestamp = '', value = '0', second_value = '0', ...cells }, row) => {
      const before = stored.get(Date.parse(timestamp));
      if (!before) checkInUse(meter);
      const read = {
        value: new Big(value).plus(second_value).toFixed(),
        kind: cells.kind ?? before?.kind ?? 'Normal',
        removed_value: cells.removed_value ?? before?.removed_value ?? null,
        start_value: cells.start_value ?? before?.start_value ?? null,
      };
      const register = registerOf(meter, read, before);
      const isSame = before && Object.keys(changesTo(before, register)).length === 0;
      authorizeChange(ctx.actor, api.readings, before && !isSame ? 'update' : 'create', meter);
      return { ...register, timestamp, row, before };
    },
  );

  const line = new Map<number, Planned>([
    ...stored,
    ...plans.map((plan) => [Date.parse(plan.timestamp), plan] as const),
  ]);
  const isNew = ({ row, before, value }: Planned): boolean =>
    Boolean(row) && !(before && new Big(before.value).eq(value));
  const misfits = findMisfits(
    [...line].sort(([a], [b]) => a - b).map(([, one]) => one),
    isNew,
  );
  for (const { reading, neighbour, isTooHigh } of misfits) {
    const when = formatInstant(neighbour.timestamp, meter.time_zone);
    run.reject(
      reading.row as Row,
      'value',
      isTooHigh ? tooHigh(reading, neighbour, when) : tooLow(neighbour, reading, when),
    );
  }

  const left = new Set(misfits.map(({ reading }) => reading));
  const good = new Map(plans.flatMap((plan) => (plan.row && !left.has(plan) ? [[plan.row, plan]] : [])));
  const { counts } = await mergeRows(ctx, { ...run, rows: [...good.keys()] }, 'meter_readings', {
    keyOf: ({ timestamp }) => [timestamp],
    allowUpdate: () => authorizeChange(ctx.actor, api.readings, 'update', meter),
    plan({ remark }, row) {
      const { row: _row, before, timestamp, ...register } = good.get(row) as Planned;
      if (before) return { before, values: { ...register, remark } };
      const owner = {
        contract_id: meter.contract_id,
        metering_device_id: meter.id,
        recorded_by: ctx.actor.id,
      };
      return { values: { ...register, ...owner, timestamp, remark } };
    },
  });
  await settle(ctx, meter, times);
  return { ...counts, unchanged: counts.unchanged + repeats };
}

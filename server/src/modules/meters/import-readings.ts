import { field } from '@precinct/shared-api';
import { readingKinds, type UtilityApi } from '@precinct/shared-api/meters';
import { sql } from 'kysely';
import {
  defineImport,
  finderOf,
  type Importer,
  type ImportRow,
  locationScope,
  notFound,
  mapRows,
  refuse,
} from '../../platform';
import { METER_ALIASES } from './import-meters';
import { lockMeter, meterRows } from './meter-list';
import { type ReadingValues, saveReadingRows } from './save-reading-rows';

interface Params {
  contract_id: number;
  metering_device_id?: number;
}

const { measure } = field;

export function readingImportOf(api: UtilityApi): Importer<Params> {
  return defineImport<ReadingValues, Params>(api.importReadings, {
    kind: `${api.utility} readings`,
    fields: {
      device_tag: { label: 'Meter', kind: 'code', aliases: METER_ALIASES },
      timestamp: {
        label: 'Date and time',
        kind: 'moment',
        required: true,
        aliases: ['Date', 'Reading date', 'Read on', 'OpnameDatum', 'Time'],
      },
      time_of_day: { label: 'Time of day', kind: 'code', aliases: ['Time'] },
      value: {
        label: 'Reading',
        kind: 'decimal',
        required: true,
        aliases: ['Meter reading', 'Index', 'Import T1 kWh', 'StandNormaal'],
      },
      second_value: {
        label: 'Second register',
        kind: 'decimal',
        aliases: ['Off-peak', 'Import T2 kWh', 'StandDal'],
      },
      kind: { label: 'Kind', kind: 'choice', choices: readingKinds },
      removed_value: { label: 'Old meter removed at', kind: 'decimal' },
      start_value: { label: 'New meter started at', kind: 'decimal' },
      remark: { label: 'Remark', kind: 'text', aliases: ['Remarks', 'Notes'] },
    },
    rules: {
      value: measure,
      second_value: measure,
      removed_value: measure,
      start_value: measure,
      remark: field.optionalText(500),
    },
    async save(ctx, run) {
      const { contract_id, metering_device_id } = run.params;
      const inScope = sql<boolean>`meters.contract_id = ${contract_id} and ${locationScope(ctx.actor, 'any-duty')}`;
      const meters = await meterRows(ctx.db, api, inScope).execute();
      const chosen = metering_device_id
        ? (meters.find(({ id }) => id === metering_device_id) ?? notFound('meter'))
        : undefined;
      const tagged = finderOf(meters, 'meter', ({ device_tag }) => [device_tag]);
      const hasTwoRegisters = run.rows.some(({ values }) => values.second_value !== undefined);
      if (hasTwoRegisters)
        run.notice('The file has two registers, such as peak and off-peak. Each reading is their sum.');

      const byMeter = new Map<number, ImportRow<ReadingValues>[]>();
      const plans = await mapRows(run, ({ device_tag }, row) => {
        const meter =
          tagged.require(device_tag, 'device_tag') ??
          chosen ??
          refuse('Say which meter this is', 'device_tag');
        if (chosen && meter !== chosen) refuse(`This import is for ${chosen.device_tag}`, 'device_tag');
        return { id: meter.id, row };
      });
      for (const { id, row } of plans) if (!byMeter.get(id)?.push(row)) byMeter.set(id, [row]);

      const total = { created: 0, updated: 0, unchanged: 0 };
      for (const [id, rows] of [...byMeter].sort(([a], [b]) => a - b)) {
        const counts = await saveReadingRows(ctx, api, await lockMeter(ctx, api, id), { ...run, rows });
        for (const key of ['created', 'updated', 'unchanged'] as const) total[key] += counts[key];
      }
      return total;
    },
  });
}

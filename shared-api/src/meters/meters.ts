import * as z from 'zod';
import { byContract, inContract, locationColumns } from '../contracts/places';
import {
  column,
  type Endpoint,
  endpoint,
  field,
  type ImportEndpoints,
  importEndpoints,
  type LookupEndpoint,
  lookupEndpoint,
  type Option,
  option,
  type PermissionModule,
  type Resource,
  resourceEndpoints,
  type SetActiveEndpoint,
  withEnabling,
} from '../core';

export type Utility = 'Water' | 'Electricity';

const meterRow = z.object({
  ...locationColumns,
  device_tag: column.text('Meter'),
  parent_id: column.id().nullable(),
  parent_device_tag: column.text('Sub-meter of').nullable(),
  sub_meter_count: column.number('Sub-meters'),
  unit_of_measurement: column.text('Unit'),
  digits: column.number('Digits').nullable(),
  serial_number: column.text('Serial no.').nullable(),
  last_value: column.decimal('Last reading').nullable(),
  last_read_at: column.instant('Last read').nullable(),
  remark: column.text('Remark').nullable(),
  active: column.boolean('Active'),
  time_zone: column.text(),
});

const meterDetails = {
  device_tag: field.text(60),
  property_id: field.id,
  parent_id: field.optional(field.id),
  unit_of_measurement: field.text(20),
  /** Those before the decimal mark. A rollover cannot be worked out without them. */
  digits: field.optional(field.wholeNumber(1, 12)),
  serial_number: field.optionalText(100),
  remark: field.optionalText(500),
  active: field.flag(true),
};

export const readingKinds = ['Normal', 'Rollover', 'Swap'] as const;
export type ReadingKind = (typeof readingKinds)[number];

const readingRow = z.object({
  ...locationColumns,
  metering_device_id: column.id(),
  device_tag: column.text('Meter'),
  parent_device_tag: column.text('Sub-meter of').nullable(),
  timestamp: column.instant('Time'),
  value: column.decimal('Reading'),
  /** Since the reading before. The first has none. */
  consumption: column.decimal('Consumption').nullable(),
  unit_of_measurement: column.text('Unit'),
  kind: column.choice('Kind', readingKinds),
  removed_value: column.decimal('Old meter removed at').nullable(),
  start_value: column.decimal('New meter started at').nullable(),
  remark: column.text('Remark').nullable(),
  recorded_by_name: column.text('Recorded by'),
  time_zone: column.text(),
});

const readingDetails = {
  timestamp: field.moment,
  value: field.measure,
  kind: field.oneOf(readingKinds).default('Normal'),
  /** For a swap: what the old meter showed when it was taken out, and the new one when it was put in. */
  removed_value: field.optional(field.measure),
  start_value: field.optional(field.measure),
  remark: field.optionalText(500),
};

export const consumptionPeriods = ['day', 'week', 'month'] as const;
export type ConsumptionPeriod = (typeof consumptionPeriods)[number];

/** Without dates, it covers the 30 days, 26 weeks or 12 months up to the meter's last reading. */
const consumptionInput = z.object({
  id: field.id,
  period: field.oneOf(consumptionPeriods).default('day'),
  from: field.date.optional(),
  to: field.date.optional(),
});

const usage = { consumption: z.string(), sub_meters: z.string(), own: z.string() };

/** What was used between two readings is spread evenly over that time. `own` is what no sub-meter measured. */
const consumption = z.object({
  from: z.string(),
  to: z.string(),
  periods: z.array(z.object({ start: z.string(), ...usage })),
  total: z.object(usage),
});

export type Meter = z.output<typeof meterRow>;
export type MeterReading = z.output<typeof readingRow>;
export type Consumption = z.output<typeof consumption>;

const meterParams = byContract.extend({ parent_id: field.id.optional() });
const ofMeter = { metering_device_id: field.id };
const readingParams = byContract.extend({ metering_device_id: field.id.optional() });

type ContractKey = z.output<typeof inContract>;

/** Water and electricity have the same calls, under their own paths and permissions. */
export interface UtilityApi {
  utility: Utility;
  usualUnit: string;
  meters: Resource<
    Meter,
    Meter,
    z.output<typeof meterParams>,
    typeof inContract.shape,
    typeof meterDetails
  > & { setActive: SetActiveEndpoint<z.output<typeof meterParams>> };
  searchMeters: LookupEndpoint<Option & { contract_id: number; time_zone: string }, Partial<ContractKey>>;
  importMeters: ImportEndpoints<ContractKey>;
  consumption: Endpoint<typeof consumptionInput, typeof consumption>;
  readings: Resource<
    MeterReading,
    MeterReading,
    z.output<typeof readingParams>,
    typeof ofMeter,
    typeof readingDetails
  >;
  /** With `metering_device_id`, the file needs no column that names the meter. */
  importReadings: ImportEndpoints<ContractKey & { metering_device_id?: number }>;
}

interface UtilityDefinition {
  usualUnit: string;
  meters: [path: `/${string}`, module: PermissionModule];
  readings: [path: `/${string}`, module: PermissionModule];
}

function utilityApi(
  utility: Utility,
  { usualUnit, meters: [meterPath, meterModule], readings: [readingPath, readingModule] }: UtilityDefinition,
): UtilityApi {
  const name = utility.toLowerCase();
  return {
    utility,
    usualUnit,
    meters: withEnabling(
      resourceEndpoints(meterPath, {
        noun: [`${name} meter`, `${name} meters`],
        modules: [meterModule],
        row: meterRow,
        params: meterParams,
        defaultSort: { column: 'device_tag', direction: 'asc' },
        defaultLimit: 25,
        fixed: inContract.shape,
        details: meterDetails,
      }),
    ),
    searchMeters: lookupEndpoint(`GET ${meterPath}/search`, {
      summary: `Find one of the ${name} meters`,
      row: option.extend({ contract_id: z.number(), time_zone: z.string() }),
      params: byContract,
    }),
    importMeters: importEndpoints(`${meterPath}/import`, {
      noun: `${name} meters`,
      access: `${meterModule}:create`,
      params: inContract,
    }),
    consumption: endpoint(`GET ${meterPath}/{id}/consumption`, {
      summary: 'Read what a meter and its sub-meters measured, by day, week or month',
      access: `${meterModule}:read`,
      input: consumptionInput,
      output: consumption,
    }),
    readings: resourceEndpoints(readingPath, {
      noun: [`${name} reading`, `${name} readings`],
      modules: [readingModule],
      row: readingRow,
      params: readingParams,
      defaultSort: { column: 'timestamp', direction: 'desc' },
      defaultLimit: 25,
      fixed: ofMeter,
      details: readingDetails,
    }),
    importReadings: importEndpoints(`${readingPath}/import`, {
      noun: `${name} readings`,
      access: `${readingModule}:create`,
      params: readingParams.extend(inContract.shape),
    }),
  };
}

export const waterApi = utilityApi('Water', {
  usualUnit: 'm³',
  meters: ['/api/metering-devices', 'water_meter_listing'],
  readings: ['/api/meter-reading-logs', 'water_reading_log'],
});

export const electricityApi = utilityApi('Electricity', {
  usualUnit: 'kWh',
  meters: ['/api/electricity-metering-devices', 'electricity_meter_listing'],
  readings: ['/api/electricity-meter-reading-logs', 'electricity_reading_log'],
});

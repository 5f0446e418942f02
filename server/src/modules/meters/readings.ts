import type { MeterReading, UtilityApi } from '@precinct/shared-api/meters';
import {
  defineList,
  defineResource,
  given,
  readable,
  refuse,
  type ResourceOperations,
  saveRecord,
} from '../../platform';
import { LOCATION } from '../contracts';
import { checkInUse, registerOf, timeOfReading, whyNoRollover } from './check-reading';
import { deleteReadings } from './delete-readings';
import { lockMeter } from './meter-list';
import { readingsAround, settle } from './settle';

export type Readings = ResourceOperations<MeterReading, UtilityApi['readings']['create']['input']>;

export function readingsOf(api: UtilityApi): Readings {
  return defineResource(api.readings, {
    table: 'meter_readings',
    list: defineList(api.readings.list, ({ db, actor }, params) =>
      db
        .selectFrom('meter_readings')
        .innerJoin('meters', 'meters.id', 'meter_readings.metering_device_id')
        .innerJoin('contracts', 'contracts.id', 'meters.contract_id')
        .innerJoin('properties', 'properties.id', 'meters.property_id')
        .innerJoin('users', 'users.id', 'meter_readings.recorded_by')
        .leftJoin('meters as parent', 'parent.id', 'meters.parent_id')
        .selectAll('meter_readings')
        .select([...LOCATION, 'contracts.time_zone', 'users.name as recorded_by_name'])
        .select([
          'meters.property_id',
          'meters.device_tag',
          'meters.unit_of_measurement',
          'parent.device_tag as parent_device_tag',
        ])
        .where('meters.utility', '=', api.utility)
        .where(readable(actor, api.readings, 'meters', params, 'properties.lft'))
        .where(given('metering_device_id', params.metering_device_id)),
    ),
    locate: (ctx, { metering_device_id }) => lockMeter(ctx, api, metering_device_id),
    async save(ctx, input, before, meter) {
      if (!before) checkInUse(meter);
      const timestamp = timeOfReading(ctx, meter, input.timestamp);
      const register = registerOf(meter, input, before);
      const recorded_by = before?.recorded_by ?? ctx.actor.id;
      const values = { ...input, ...register, timestamp, recorded_by, contract_id: meter.contract_id };
      const { id } = await saveRecord(ctx, 'meter_readings', values, before);

      const around = await readingsAround(ctx, meter.id, [timestamp]);
      const reason = whyNoRollover(around[around.findIndex((one) => one.id === id) - 1], register);
      if (reason && before?.kind !== 'Rollover') refuse(reason, 'kind');
      await settle(ctx, meter, [timestamp, before?.timestamp ?? timestamp], id);
      return { id };
    },
    remove: (ctx, rows) => deleteReadings(ctx, api, rows),
  });
}

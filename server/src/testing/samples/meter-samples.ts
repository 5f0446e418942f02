import { electricityApi, type UtilityApi, waterApi } from '@precinct/shared-api/meters';
import { belonging, importSamples, make, resourceSamples } from './resource-samples';
import { hidden, notFound, sample } from './sample';
import { inContract, MARK, marked, type World } from './world';

const meter = ({ contract_id, property }: World) => ({
  contract_id,
  property_id: property.id,
  device_tag: marked(),
  unit_of_measurement: 'm³',
});

function samplesOf(api: UtilityApi) {
  const meterId = async (world: World) => (await make(world, api.meters.create, meter)).id;
  return [
    ...resourceSamples(api.meters, belonging.atLocation, meter),
    sample(api.searchMeters, {
      scope: hidden,
      shows: MARK,
      input: async (world) => ({ id: await meterId(world) }),
    }),
    sample(api.consumption, {
      scope: notFound,
      shows: 'sub_meters',
      input: async (world) => ({ id: await meterId(world) }),
    }),
    ...importSamples(api.importMeters, 'Meter,Location\nM-9,Blk 21 Lighthouse Avenue'),
    ...resourceSamples(api.readings, belonging.atLocation, async (world) => ({
      metering_device_id: await meterId(world),
      timestamp: '2026-04-01T09:00',
      value: '12',
    })),
    ...importSamples(api.importReadings, 'Reading,Date\n12,2026-04-01', {
      scope: belonging.atLocation.create,
      params: async (world) => ({ ...inContract(world), metering_device_id: await meterId(world) }),
    }),
  ];
}

export const meterSamples = [waterApi, electricityApi].flatMap(samplesOf);

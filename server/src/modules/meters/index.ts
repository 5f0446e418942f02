import { electricityApi, type UtilityApi, waterApi } from '@precinct/shared-api/meters';
import { defineSearch, type Module, type Route, route } from '../../platform';
import { consumptionOf } from './consumption';
import { meterImportOf } from './import-meters';
import { readingImportOf } from './import-readings';
import { meterLookup, metersOf } from './meters';
import { readingsOf } from './readings';

function routesOf(api: UtilityApi): Route[] {
  const meters = metersOf(api);
  return [
    ...meters.routes,
    ...readingsOf(api).routes,
    ...meterImportOf(api, meters).routes,
    ...readingImportOf(api).routes,
    meterLookup(api),
    route(api.consumption, async (ctx, input) => consumptionOf(ctx, await meters.get(ctx, input), input)),
  ];
}

export const metersModule: Module = {
  routes: [waterApi, electricityApi].flatMap(routesOf),
  constraints: {
    meters_tag_key: { field: 'device_tag', message: 'This contract has a meter with this tag already' },
    meter_readings_time_key: { field: 'timestamp', message: 'This meter has a reading at this time already' },
  },
  searches: [waterApi, electricityApi].map((api) =>
    defineSearch(metersOf(api).list, {
      title: 'device_tag',
      detail: ['property_name'],
      text: ['device_tag', 'serial_number'],
      page: `/v2/${api.utility.toLowerCase()}-meter/{id}`,
    }),
  ),
};

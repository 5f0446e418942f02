import { droneFacilitiesApi, droneInspectionsApi } from '@precinct/shared-api/drones';
import { storeFacilities, storeInspections } from '../modules/drones';
import type { SystemContext } from '../platform';
import { call } from './call';
import type { Demo } from './set-up-estates';
import { daysAgo, pick } from './steps';

/** As if Garuda had been read once. The demo is not connected to it, so there are no pictures. */
export async function flyDrones(system: SystemContext, demo: Demo): Promise<void> {
  const manager = await demo.as('manager');
  const contract_id = demo.contract.harbour;
  const blocks = await system.db
    .selectFrom('properties')
    .selectAll()
    .where((where) => where.and({ contract_id, type: 'Block' }))
    .orderBy('id')
    .limit(4)
    .execute();
  const facilities = blocks.map(({ name, postal_code }, at) => ({
    facility_id: `demo-facility-${at + 1}`,
    name: name.replace('Blk', 'Block'),
    address: `${name}, Singapore ${postal_code}`,
    status: 'active',
  }));
  await storeFacilities(system, facilities);

  const flights = [
    [20, 'for-approval'],
    [0, 'inspecting'],
    [-14, 'draft'],
  ] as const;
  await storeInspections(
    system,
    flights.map(([days, status], at) => ({
      inspection_id: `demo-inspection-${at + 1}`,
      facility_id: pick(facilities, at).facility_id,
      name: `Facade, ${pick(facilities, at).name}`,
      status,
      start_date: new Date(daysAgo(system, days)).toISOString(),
      end_date: new Date(daysAgo(system, days - 2)).toISOString(),
    })),
  );

  const stored = await system.db.selectFrom('drone_facilities').select('id').orderBy('facility_id').execute();
  for (const [at, { id }] of stored.slice(0, flights.length).entries())
    await call(manager, droneFacilitiesApi.link, { contract_id, property_id: pick(blocks, at).id, id });

  const drone_facility_id = pick(stored, 0).id;
  const [inspection] = (await call(manager, droneInspectionsApi.list, { drone_facility_id })).items;
  const [job] = (await call(manager, droneInspectionsApi.jobs, { drone_facility_id })).items;
  if (inspection && job)
    await call(manager, droneInspectionsApi.link, { drone_facility_id, id: inspection.id, job_id: job.id });
}

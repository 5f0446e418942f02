import { droneFacilitiesApi, droneInspectionsApi, garudaApi } from '@precinct/shared-api/drones';
import { startGarudaStandIn } from '../garuda-stand-in';
import { addPlan } from '../job-records';
import { addProperty } from '../records';
import { make } from './resource-samples';
import { hidden, notFound, sample } from './sample';
import { inContract, MARK, marked, type World } from './world';

const scope = 'none';
const shows = MARK;

let standIn: ReturnType<typeof startGarudaStandIn> | undefined;

async function connected(world: World) {
  const { settings } = await (standIn ??= startGarudaStandIn());
  await make(world, garudaApi.save, () => settings);
  return settings;
}

async function block(world: World) {
  await connected(world);
  const { id } = await addProperty(world.api, {
    parent_id: world.zone_id,
    name: marked(),
    latitude: 1.3,
    longitude: 103.8,
  });
  return { ...inContract(world), property_id: id };
}

async function facilityWithJob(world: World) {
  const { id, property_id } = await make(world, droneFacilitiesApi.link, block);
  return {
    drone_facility_id: id,
    job_id: (await addPlan(world.api, { property_id: property_id!, name: MARK })).id,
  };
}

const inspection = (world: World) => make(world, droneInspectionsApi.link, facilityWithJob);
const nothingBut = (step: (world: World) => Promise<unknown>) => (world: World) =>
  step(world).then(() => ({}));

async function picture(world: World) {
  const { id } = await inspection(world);
  return { id, media: (await make(world, droneInspectionsApi.documents, () => ({ id }))).items[0]!.media };
}

export const droneSamples = [
  sample(garudaApi.status, { scope }),
  sample(garudaApi.settings, { scope }),
  sample(garudaApi.save, { scope, input: connected }),
  sample(garudaApi.test, { scope, shows: 'Garuda answers' }),
  sample(garudaApi.sync, {
    scope: { otherContract: 'allowed', rivalSupplier: 422, otherSubtree: 'allowed' },
  }),
  ...[
    droneFacilitiesApi.list,
    droneFacilitiesApi.export,
    droneFacilitiesApi.search,
    droneInspectionsApi.list,
    droneInspectionsApi.export,
  ].map((endpoint) => sample(endpoint, { scope: hidden, shows, input: nothingBut(inspection) })),
  sample(droneFacilitiesApi.link, { scope: { ...notFound, rivalSupplier: 422 }, input: block }),
  sample(droneInspectionsApi.link, { scope: notFound, input: facilityWithJob }),
  sample(droneInspectionsApi.jobs, { scope: notFound, shows, input: facilityWithJob }),
  sample(droneInspectionsApi.documents, { scope: notFound, shows: 'Picture 1', input: inspection }),
  sample(droneInspectionsApi.media, { scope: notFound, input: picture }),
  sample(droneInspectionsApi.attach, {
    scope: notFound,
    input: (world) => picture(world).then(({ id, media }) => ({ id, media: [media] })),
  }),
  sample(droneInspectionsApi.unlink, {
    scope: notFound,
    input: async (world) => ({ ids: [(await inspection(world)).id] }),
  }),
  sample(droneFacilitiesApi.unlink, {
    scope: notFound,
    input: async (world) => ({ ids: [(await make(world, droneFacilitiesApi.link, block)).id] }),
  }),
];

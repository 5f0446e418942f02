import { propertiesApi } from '@precinct/shared-api/contracts';
import { droneFacilitiesApi, droneInspectionsApi, garudaApi } from '@precinct/shared-api/drones';
import { attachmentsApi, auditApi } from '@precinct/shared-api/platform';
import { addPlan, NOW, refusal, tablesHolding, usePrecinct } from '../../testing';
import { startGarudaStandIn } from '../../testing/garuda-stand-in';

const api = usePrecinct();
const [admin, officer] = [api.as('admin'), api.as('officer')];
let garuda: Awaited<ReturnType<typeof startGarudaStandIn>>;

beforeAll(async () => void (garuda = await startGarudaStandIn()));
afterAll(() => garuda.close());

test('unconfigured, the lists still answer, and the rest says how to set it up', async () => {
  expect((await officer.call(garudaApi.status)).is_set_up).toBe(false);
  expect((await officer.call(droneInspectionsApi.list)).total).toBe(3);
  expect(await officer.fail(garudaApi.sync)).toEqual(refusal(422, 'Settings, Integrations'));
});

test('the test names a wrong secret, and the secret goes to no other address', async () => {
  await admin.call(garudaApi.save, { ...garuda.settings, client_secret: 'wrong' });
  expect(await admin.fail(garudaApi.test)).toEqual(refusal(422, 'did not accept'));
  await admin.call(garudaApi.save, garuda.settings);
  expect((await admin.call(garudaApi.test)).message).toContain('0 facilities');
  expect(await tablesHolding(api.db, garuda.settings.client_secret)).toEqual([]);
  const elsewhere = {
    ...garuda.settings,
    client_secret: null,
    media_url: `${garuda.settings.media_url}/other`,
  };
  expect(await admin.fail(garudaApi.save, elsewhere)).toEqual(refusal(422, 'again', 'client_secret'));
});

test('a property becomes a facility and its job an inspection, whose pictures reach the job', async () => {
  const property_id = api.ids.property('Blk 21 Lighthouse Avenue');
  const facility = await officer.call(droneFacilitiesApi.link, {
    contract_id: api.ids.contract.harbour,
    property_id,
  });
  const { latitude, longitude } = await admin.call(propertiesApi.get, {
    id: property_id,
    contract_id: api.ids.contract.harbour,
  });
  expect(garuda.state.facilities).toMatchObject([
    { company_id: 'company-1', centroid: { coordinates: [longitude, latitude] } },
  ]);

  const elsewhere = await addPlan(api, { property_id: api.ids.property('Blk 22 Lighthouse Avenue') });
  expect(
    await officer.fail(droneInspectionsApi.link, { drone_facility_id: facility.id, job_id: elsewhere.id }),
  ).toEqual(refusal(422, 'Choose a job at'));
  const { id: job_id } = await addPlan(api);
  const { id, inspection_id } = await officer.call(droneInspectionsApi.link, {
    drone_facility_id: facility.id,
    job_id,
  });
  expect(garuda.state.inspections).toMatchObject([
    { facility_id: facility.facility_id, start_date: Date.parse('2026-04-14T16:00Z') },
  ]);
  expect(await officer.fail(droneFacilitiesApi.unlink, { ids: [facility.id] })).toEqual(
    refusal(422, 'inspections from their jobs'),
  );

  garuda.state.images[inspection_id] = ['north', 'script'];
  const [north, script] = (await officer.call(droneInspectionsApi.documents, { id })).items.map(
    ({ media }) => media,
  ) as [string, string];
  expect((await officer.send(droneInspectionsApi.media, { id, media: north })).headers['content-type']).toBe(
    'image/jpeg',
  );
  expect(await officer.fail(droneInspectionsApi.media, { id, media: script })).toEqual(
    refusal(422, 'not a JPEG'),
  );
  expect(
    await officer.fail(droneInspectionsApi.media, { id, media: north.replace(/north$/, 'south') }),
  ).toEqual(refusal(404));

  await officer.call(droneInspectionsApi.attach, { id, media: [north] });
  expect(await officer.fail(droneInspectionsApi.attach, { id, media: [north] })).toEqual(
    refusal(422, 'already'),
  );
  expect(
    (await officer.call(attachmentsApi.list, { attachable_type: 'jobs', attachable_id: job_id })).items,
  ).toMatchObject([{ image_file_name: 'drone-north.jpg' }]);

  const { items } = await admin.call(auditApi.general.list);
  const entryOf = (table: string): unknown => items.find(({ table_name }) => table_name === table);
  expect(['attachments', 'drone_inspections', 'drone_facilities'].map(entryOf)).toMatchObject([
    { contract_name: 'Harbourside Estate' },
    { contract_name: 'Harbourside Estate' },
    { summary: expect.stringContaining('Contract: (none) → Harbourside Estate') },
  ]);
});

test('reading again renews a stale token once, keeps the links, and shows an outage', async () => {
  garuda.state.token = 'rotated';
  Object.assign(garuda.state.inspections[0]!, { status: 'inspecting' });
  garuda.state.facilities.push({ facility_id: 7, name: 'Odd\0one', address: { lines: [] } });
  const issued = garuda.state.tokensIssued;
  expect(await officer.call(garudaApi.sync)).toEqual({ facilities: 2, inspections: 1 });
  expect(garuda.state.tokensIssued).toBe(issued + 1);
  const exported = String(await officer.download(droneInspectionsApi.export));
  expect(exported).toMatch(/made-inspection-1,JOB-.*,inspecting,.*JOB-2026/);

  garuda.state.isDown = true;
  expect(await officer.fail(garudaApi.sync)).toEqual(refusal(422, 'Down for maintenance'));
  expect(await officer.call(garudaApi.status)).toMatchObject({
    synced_at: NOW,
    sync_error: expect.stringContaining('Down'),
  });
});

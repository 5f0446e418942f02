import { casesApi, tenantsApi, tenantSitesApi } from '@precinct/shared-api/cases';
import { attachmentsApi } from '@precinct/shared-api/platform';
import {
  addProperty,
  addVerifiedOrder,
  newAddress,
  photo,
  refusal,
  statusesOf,
  tablesHolding,
  unique,
  usePrecinct,
} from '../../../testing';

const api = usePrecinct();
const [admin, visitor] = [api.as('admin'), api.visitor()];

beforeEach(() => api.db.deleteFrom('throttles').execute());

async function addSite() {
  const place = { contract_id: api.ids.contract.harbour, property_id: api.ids.property('Harbour West') };
  const saved = await admin.call(tenantSitesApi.create, { ...place, name: unique('Site') });
  return { ...saved, site: saved.url.split('site=')[1]! };
}

const report = (site: string, changes = {}) =>
  visitor.call(tenantsApi.raise, { site, feedback_detail: 'The tap runs', ...changes });

const tryReport = (site: string, changes = {}) =>
  visitor.fail(tenantsApi.raise, { site, feedback_detail: 'The tap runs', ...changes });

test('a report with a photo becomes a routed case, and its link follows it to the rating', async () => {
  const { site, property_id: top } = await addSite();
  const { items, natures } = await visitor.call(tenantsApi.location, { site, id: top });
  expect(natures.map(({ name }) => name)).not.toContain('Compliment');
  const leak = natures.find(({ name }) => name === 'Water > Leak')!;
  const { key } = await report(site, {
    property_id: items[0]!.id,
    nature_feedback_id: leak.id,
    attachments: [photo()],
    requestor: { name: 'Mrs Lau', email: newAddress() },
  });

  const id = parseInt(key);
  expect(await admin.call(casesApi.get, { id })).toMatchObject({
    avenue_of_feedback: 'QR Code',
    priority_name: 'Urgent',
    status: 'Assigned',
    requestor_name: 'Mrs Lau',
  });
  expect(
    await admin.call(attachmentsApi.list, { attachable_type: 'cases', attachable_id: id }),
  ).toMatchObject({ items: [{ image_file_name: 'after.png' }] });
  expect(await visitor.fail(tenantsApi.rate, { key, rating: 5 })).toEqual(
    refusal(422, 'once the work is done'),
  );

  await addVerifiedOrder(api, { case_id: id });
  const progress = await visitor.call(tenantsApi.follow, { key });
  expect(progress.steps.map(({ name }) => name)).toEqual([
    'Received',
    'Being handled',
    'Work ordered',
    'Done',
  ]);
  expect(JSON.stringify(progress)).not.toMatch(/Nurul|Brightline|Mrs Lau/);
  expect(await visitor.call(tenantsApi.rate, { key, rating: 4 })).toMatchObject({
    rating: 4,
    can_rate: false,
  });
  expect(await visitor.fail(tenantsApi.rate, { key, rating: 1 })).toEqual(refusal(422, 'already'));
});

test('a key opens its own case only', async () => {
  const { key } = await report((await addSite()).site);
  for (const wrong of [key.replace(/^\d+/, '1'), `0${key}`, key.slice(0, -1), '1'])
    expect(await visitor.fail(tenantsApi.follow, { key: wrong })).toEqual(refusal(404));
});

test('a code opens its own locations only, is not listed, and stops working when it is renewed', async () => {
  const { id, site } = await addSite();
  const outside = api.ids.property('Blk 1 Anchorage Road');
  expect(await visitor.fail(tenantsApi.location, { site, id: outside })).toEqual(refusal(404));
  expect(await tryReport(site, { property_id: outside })).toEqual(refusal(404));
  expect((await visitor.call(tenantsApi.sites, {})).items.map((one) => one.site)).not.toContain(site);
  await admin.call(tenantSitesApi.renew, { id });
  expect(await tryReport(site)).toEqual(refusal(404, 'no longer in use'));
});

test('a report that is sent twice is one case, and one with a bad photo is none', async () => {
  const { site } = await addSite();
  const request_key = 'a'.repeat(24);
  const [first, second] = await Promise.all([report(site, { request_key }), report(site, { request_key })]);
  expect(second).toEqual(first);
  const broken = { feedback_detail: 'Never stored', attachments: [new File(['<html>'], 'a.png')] };
  expect(await tryReport(site, broken)).toEqual(refusal(422, 'a.png is damaged'));
  expect(await tablesHolding(api.db, 'Never stored')).toEqual([]);
});

test('reports are limited for one contact and from one network address, for a while', async () => {
  const { site } = await addSite();
  const requestor = { email: newAddress() };
  const many = (count: number, changes = {}) =>
    statusesOf(
      Array.from({ length: count }, () =>
        visitor.send(tenantsApi.raise, { site, feedback_detail: 'Dark', ...changes }),
      ),
    );
  expect((await many(6, { requestor })).filter((status) => status === 429)).toHaveLength(1);
  expect((await many(5)).filter((status) => status === 429)).toHaveLength(1);
  api.clock.advance(16 * 60_000);
  await expect(report(site, { requestor })).resolves.toBeDefined();
});

test('reports of one outage at one block join one case, and the page says that it is known', async () => {
  const { site, property_id: zone } = await addSite();
  const [block, neighbour] = ['Blk 22 Lighthouse Avenue', 'Blk 23 Lighthouse Avenue'].map((name) =>
    api.ids.property(name),
  );
  const level = await addProperty(api, { parent_id: block, type: 'Level' });
  const at = (id: number) => visitor.call(tenantsApi.location, { site, id });
  const nature_feedback_id = (await at(zone)).natures.find(({ name }) => name === 'Lift is not working')!.id;
  const reported = async (property_id: number, changes = {}) => {
    const { key } = await report(site, { property_id, nature_feedback_id, ...changes });
    return { key, ...(await admin.call(casesApi.get, { id: parseInt(key) })) };
  };

  const all = await Promise.all([block, block, level.id].map((id) => reported(id)));
  const [first, ...later] = all.toSorted((a, b) => a.id - b.id);
  expect(later.map(({ parent_case_id }) => parent_case_id)).toEqual([first.id, first.id]);
  expect(await visitor.call(tenantsApi.follow, later[0])).toMatchObject({ was_known: true });
  for (const id of [zone, block, level.id])
    expect((await at(id)).outages).toMatchObject([{ block_id: block, nature: 'Lift is not working' }]);
  expect((await at(neighbour)).outages).toEqual([]);
  for (const own of [await reported(neighbour), await reported(block, { nature_feedback_id: null })])
    expect(own.parent_case_id).toBeNull();

  const second = await reported(block, { is_separate: true });
  expect(second.parent_case_id).toBeNull();
  for (const { id } of [first, second]) await admin.call(casesApi.setStatus, { id, status: 'Completed' });
  expect((await at(block)).outages).toEqual([]);
  expect((await reported(block)).parent_case_id).toBeNull();
});

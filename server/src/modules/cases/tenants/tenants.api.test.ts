import { casesApi, tenantsApi, tenantSitesApi } from '@precinct/shared-api/cases';
import { attachmentsApi } from '@precinct/shared-api/platform';
import {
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
  await expect(visitor.call(tenantsApi.rate, { key, rating: 5 })).rejects.toEqual(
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
  await expect(visitor.call(tenantsApi.rate, { key, rating: 1 })).rejects.toEqual(refusal(422, 'already'));
});

test('a key opens its own case only', async () => {
  const { key } = await report((await addSite()).site);
  for (const wrong of [key.replace(/^\d+/, '1'), `0${key}`, key.slice(0, -1), '1'])
    await expect(visitor.call(tenantsApi.follow, { key: wrong })).rejects.toEqual(refusal(404));
});

test('a code opens its own locations only, is not listed, and stops working when it is renewed', async () => {
  const { id, site } = await addSite();
  const outside = api.ids.property('Blk 1 Anchorage Road');
  await expect(visitor.call(tenantsApi.location, { site, id: outside })).rejects.toEqual(refusal(404));
  await expect(report(site, { property_id: outside })).rejects.toEqual(refusal(404));
  expect((await visitor.call(tenantsApi.sites, {})).items.map((one) => one.site)).not.toContain(site);
  await admin.call(tenantSitesApi.renew, { id });
  await expect(report(site)).rejects.toEqual(refusal(404, 'no longer in use'));
});

test('a report that is sent twice is one case, and one with a bad photo is none', async () => {
  const { site } = await addSite();
  const request_key = 'a'.repeat(24);
  const [first, second] = await Promise.all([report(site, { request_key }), report(site, { request_key })]);
  expect(second).toEqual(first);
  const broken = { feedback_detail: 'Never stored', attachments: [new File(['<html>'], 'a.png')] };
  await expect(report(site, broken)).rejects.toEqual(refusal(422, 'a.png is damaged'));
  expect(await tablesHolding(api.db, 'Never stored')).toEqual([]);
});

test('reports are limited for one contact and from one network address, for a while', async () => {
  const { site } = await addSite();
  const requestor = { email: newAddress() };
  const many = (count: number, changes = {}) =>
    statusesOf(Array.from({ length: count }, () => report(site, changes)));
  expect((await many(6, { requestor })).filter((status) => status === 429)).toHaveLength(1);
  expect((await many(5)).filter((status) => status === 429)).toHaveLength(1);
  api.clock.advance(16 * 60_000);
  await expect(report(site, { requestor })).resolves.toBeDefined();
});

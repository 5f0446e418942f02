import {
  contactSitesApi,
  departmentCodesApi,
  propertiesApi,
  propertyVersionsApi,
  roomInventoryApi,
  roomInventorySetsApi,
} from '@precinct/shared-api/contracts';
import { addProperty, refusal, TODAY, usePrecinct } from '../../../testing';

const api = usePrecinct();
const admin = () => api.as('admin');

test('a moved subtree takes its new path, department and scope with it', async () => {
  const block = await addProperty(api, { parent_id: api.ids.property('Harbour West'), name: 'Annex' });
  const room = await addProperty(api, { parent_id: block.id, name: 'Store', type: 'Room' });
  expect(await api.as('zone').fail(propertiesApi.get, room)).toEqual(refusal(404));
  expect(await admin().fail(propertiesApi.move, { ...block, parent_id: room.id })).toEqual(
    refusal(422, 'beneath itself'),
  );
  await admin().call(propertiesApi.move, { ...block, parent_id: api.ids.property('Harbour East') });
  expect(await api.as('zone').call(propertiesApi.get, room)).toMatchObject({
    root_path: 'Harbour East > Annex > Store',
    department_code: 'D091',
  });
  await admin().call(departmentCodesApi.create, { ...block, property_id: block.id, code: 'OWN' });
  expect((await admin().call(propertiesApi.get, room)).department_code).toBe('OWN');
});

test('a mass edit changes only what it gives', async () => {
  const { id, contract_id } = await addProperty(api, { street_name: 'Elm St', postal_code: '111111' });
  await admin().call(propertiesApi.massEdit, { contract_id, ids: [id], postal_code: '222222' });
  expect(await admin().call(propertiesApi.get, { contract_id, id })).toMatchObject({
    street_name: 'Elm St',
    postal_code: '222222',
  });
});

test('a future version takes over on its date, and the current one cannot be deleted', async () => {
  const property = await addProperty(api);
  const place = { contract_id: property.contract_id, property_id: property.id };
  const current = await admin().call(propertyVersionsApi.create, {
    ...place,
    effective_date: '2026-01-01',
    configured_as: 'Store',
  });
  await admin().call(propertyVersionsApi.create, {
    ...place,
    effective_date: '2026-05-01',
    configured_as: 'Shop',
    lettable: true,
  });
  expect(await admin().call(propertiesApi.get, property)).toMatchObject({
    configured_as: 'Store',
    lettable: false,
  });
  expect(await admin().fail(propertyVersionsApi.delete, { ids: [current.id] })).toEqual(
    refusal(422, 'current one'),
  );
  api.clock.set('2026-04-30T16:00:00Z');
  expect(await admin().call(propertiesApi.get, property)).toMatchObject({
    configured_as: 'Shop',
    lettable: true,
  });
});

test("a set fills a room's inventory once, and a count is dated", async () => {
  const { id: property_id, contract_id } = await addProperty(api, { type: 'Room' });
  const set = await admin().call(roomInventorySetsApi.create, {
    contract_id,
    name: 'Office',
    items: [{ name: 'Chair', quantity: 4 }],
  });
  const input = { contract_id, property_id, room_inventory_set_id: set.id };
  expect(await admin().call(roomInventoryApi.applySet, input)).toEqual({ added: 1, skipped: 0 });
  expect(await admin().call(roomInventoryApi.applySet, input)).toEqual({ added: 0, skipped: 1 });
  const [chair] = (await admin().call(roomInventoryApi.list, { property_id })).items;
  expect(await admin().call(roomInventoryApi.update, { ...chair!, quantity: 3 })).toMatchObject({
    expected_quantity: 4,
    checked_on: TODAY,
  });
});

test('an item that a set repeats is refused at its own row', async () => {
  const items = ['Desk', 'Chair', 'desk'].map((name) => ({ name, quantity: 1 }));
  const set = { contract_id: api.ids.contract.harbour, name: 'Study', items };
  expect(await admin().fail(roomInventorySetsApi.create, set)).toEqual(refusal(422, 'once', 'items.2.name'));
});

test("a site contact's phone must hold a number", async () => {
  const { id, contract_id } = await addProperty(api);
  const contact = { contract_id, property_id: id, name: 'Guardhouse' };
  expect(await admin().fail(contactSitesApi.create, { ...contact, phone: 'abc' })).toEqual(
    refusal(422, 'phone number', 'phone'),
  );
  const phone = '+65 6123 4567 ext. 12';
  expect(await admin().call(contactSitesApi.create, { ...contact, phone })).toMatchObject({ phone });
});

import { casesApi } from '@precinct/shared-api/cases';
import {
  contractLookups,
  faultTypesApi,
  holidaysApi,
  operatingHoursApi,
  serviceCategoriesApi,
  slasApi,
} from '@precinct/shared-api/contracts';
import { addCase, addOrder, caseInput, refusal, usePrecinct } from '../../../testing';

const api = usePrecinct();
const admin = () => api.as('admin');
const utc = (time: string) => new Date(`${time}+08:00`).toISOString();
let contract_id: number;
let operating_hour_id: number;

beforeAll(async () => {
  contract_id = api.ids.contract.harbour;
  const periods = [1, 2, 3, 4, 5].map((weekday) => ({ weekday, opens: '08:00', closes: '18:00' }));
  operating_hour_id = (
    await admin().call(operatingHoursApi.create, { contract_id, name: 'Weekdays', periods })
  ).id;
  await admin().call(slasApi.create, {
    contract_id,
    operating_hour_id,
    priority_name: 'Same day',
    respond_minutes: 30,
    complete_minutes: 240,
  });
});

test('cases and orders are due in business time, which skips Labour Day', async () => {
  api.clock.set(utc('2026-04-30T16:00'));
  const due = { respond_by: utc('2026-04-30T16:30'), attend_by: null, complete_by: utc('2026-05-04T10:00') };
  expect(await addCase(api, { priority_name: 'same day' })).toMatchObject({
    ...due,
    priority_name: 'Same day',
  });
  expect(await addOrder(api, { priority: 'Same day' })).toMatchObject(due);
});

test("a case's time runs from when it was reported, and skips the contract's own closed days", async () => {
  await admin().call(holidaysApi.create, { contract_id, date: '2026-04-14', name: 'Stocktake' });
  const { complete_by } = await addCase(api, {
    priority_name: 'Same day',
    reported_at: utc('2026-04-13T17:00'),
  });
  expect(complete_by).toBe(utc('2026-04-15T11:00'));
});

test("a category's own SLA holds for those beneath it, ahead of the general one", async () => {
  const parent_id = api.ids.category('Plumbing');
  const { id: service_category_id } = await admin().call(serviceCategoriesApi.create, {
    contract_id,
    parent_id,
    name: 'Bursts',
  });
  await admin().call(slasApi.create, {
    contract_id,
    service_category_id: parent_id,
    priority_name: 'Same day',
    complete_minutes: 60,
  });
  api.clock.set(utc('2026-04-18T23:30'));
  expect((await addCase(api, { service_category_id, priority_name: 'Same day' })).complete_by).toBe(
    utc('2026-04-19T00:30'),
  );
});

test("the priorities are those of the contract's SLAs", async () => {
  expect(await admin().call(contractLookups.priorities, { contract_id })).toEqual({
    names: ['Same day', 'Emergency', 'Urgent', 'Normal', 'Low'],
    default_name: 'Normal',
  });
  expect(await admin().fail(casesApi.create, caseInput(api, { priority_name: 'Whenever' }))).toEqual(
    refusal(422, 'Choose one of', 'priority_name'),
  );
});

test("a case's fault type is one of its category's", async () => {
  const service_category_id = api.ids.category('Electrical');
  const [fault] = (await admin().call(faultTypesApi.search, { contract_id, service_category_id })).items;
  expect((await addCase(api, { service_category_id, fault_type_id: fault!.id })).fault_type).toBe(
    fault!.name,
  );
  const wrong = caseInput(api, {
    service_category_id: api.ids.category('Plumbing'),
    fault_type_id: fault!.id,
  });
  expect(await admin().fail(casesApi.create, wrong)).toEqual(refusal(422, 'fault types', 'fault_type_id'));
});

test('times out of order, and hours that overlap, are refused', async () => {
  const sla = { contract_id, priority_name: 'Odd', attend_minutes: 90, complete_minutes: 60 };
  expect(await admin().fail(slasApi.create, sla)).toEqual(refusal(422));
  const periods = [
    { weekday: 1, opens: '08:00', closes: '12:00' },
    { weekday: 1, opens: '11:00', closes: '15:00' },
  ];
  expect(await admin().fail(operatingHoursApi.create, { contract_id, name: 'Odd', periods })).toEqual(
    refusal(422, 'overlap'),
  );
});

test('the preview lists a closed day that is also a public holiday once', async () => {
  await admin().call(holidaysApi.create, { contract_id, date: '2026-12-25', name: 'Shutdown' });
  const input = { contract_id, operating_hour_id, start: '2026-12-24T16:00', minutes: 300 };
  expect((await admin().call(slasApi.preview, input)).holidays).toEqual([
    { date: '2026-12-25', name: 'Christmas Day' },
  ]);
});

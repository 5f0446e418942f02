import { rateGroupsApi, ratesApi, rateVersionsApi } from '@precinct/shared-api/contracts';
import { ordersApi } from '@precinct/shared-api/orders';
import {
  addContract,
  addOrder,
  csvFile,
  orderInput,
  rateInput,
  refusal,
  usePrecinct,
} from '../../../testing';

const api = usePrecinct();
const admin = () => api.as('admin');
const addRate = (more?: Parameters<typeof rateInput>[1]) =>
  admin().call(ratesApi.create, rateInput(api, more));
const oneOf = (sor_item_id: number) => ({ lines: [{ sor_item_id, quantity: '1' }] });
const pricesOf = async (sor_item_id: number) =>
  (await admin().call(rateVersionsApi.list, { sor_item_id })).items
    .map(({ unit_price, status }) => `${unit_price} ${status}`)
    .sort();

describe('a rate', () => {
  test("is paid at the price in force on the order's date, which the order keeps", async () => {
    const { id } = await addRate();
    const april = await admin().call(rateVersionsApi.create, {
      sor_item_id: id,
      effective_date: '2026-04-01',
      unit_price: '82.00',
    });
    expect((await addOrder(api, { ...oneOf(id), order_issue_date: '2026-03-31' })).total).toBe('75.00');
    const order = await addOrder(api, { ...oneOf(id), order_issue_date: '2026-04-01' });
    expect(order.total).toBe('82.00');
    await admin().call(rateVersionsApi.update, { ...april, unit_price: '90.00' });
    expect((await admin().call(ordersApi.get, order)).total).toBe('82.00');
  });

  test('that is disabled cannot be ordered until it is enabled, which changes nothing else', async () => {
    const rate = await addRate();
    const ids = [rate.id];
    await admin().call(ratesApi.setActive, { ids, active: false });
    expect((await admin().call(ratesApi.get, rate)).status).toBe('Inactive');
    expect(await admin().fail(ordersApi.create, orderInput(api, oneOf(rate.id)))).toEqual(refusal(422));
    expect(await admin().call(ratesApi.setActive, { ids, active: true })).toEqual({ total: 1, skipped: [] });
    expect(await admin().call(ratesApi.get, rate)).toEqual({ ...rate, version: rate.version + 2 });
  });

  test('whose first price is still to come cannot be ordered, nor left without one', async () => {
    const rate = await addRate({ effective_date: '2026-05-01' });
    expect(rate.status).toBe('Future');
    expect(await admin().fail(ordersApi.create, orderInput(api, oneOf(rate.id)))).toEqual(
      refusal(422, 'has no price'),
    );
    expect(await admin().fail(rateVersionsApi.delete, { sor_item_id: rate.id, filter: {} })).toEqual(
      refusal(422, 'without a price'),
    );
  });

  test('that is limited to a location or a kind of work is ordered only so', async () => {
    const { id } = await addRate({ property_id: api.ids.property('Harbour West'), work_type: 'Reactive' });
    expect((await addOrder(api, oneOf(id))).total).toBe('75.00');
    for (const other of [
      { property_id: api.ids.property('Harbour East') },
      { order_type: 'Corrective' as const },
    ])
      expect(await admin().fail(ordersApi.create, orderInput(api, { ...oneOf(id), ...other }))).toEqual(
        refusal(422, 'has no price'),
      );
  });

  test.each([
    [{ sor_code: '' }, 'Please enter in all the fields', 'sor_code'],
    [{ sor_code: 'el-001' }, 'already exists', 'sor_code'],
    [{ min_qty: 11 }, 'below the minimum', 'max_qty'],
    [
      { is_pre_condition_checklist_mandatory_complete: true },
      'pre-condition checklist',
      'pre_condition_checklist_template_id',
    ],
  ])('is refused with %j', async (more, words, field) => {
    expect(await admin().fail(ratesApi.create, rateInput(api, more))).toEqual(refusal(422, words, field));
  });
});

test('an adjustment previews, rounds half up, and is not made twice', async () => {
  const { id } = await addRate({ unit_price: '11.50' });
  const input = {
    ids: [id],
    direction: 'Increase' as const,
    by: 'Percent' as const,
    value: '9',
    effective_date: '2026-06-01',
  };
  expect((await admin().call(ratesApi.adjustPrices, { ...input, dry_run: true })).prices).toMatchObject([
    { before: '11.50', after: '12.54' },
  ]);
  expect(await pricesOf(id)).toEqual(['11.50 Active']);
  await admin().call(ratesApi.adjustPrices, input);
  expect(await pricesOf(id)).toEqual(['11.50 Active', '12.54 Future']);
  expect(await admin().fail(ratesApi.adjustPrices, input)).toEqual(refusal(422, 'already'));
});

test('a clone in another contract gets its group and category there', async () => {
  const { id: contract_id } = await addContract(api);
  await admin().call(ratesApi.clone, {
    ids: [api.ids.rate('PL-001')],
    to_contract_id: contract_id,
    effective_date: '2026-01-01',
  });
  expect((await admin().call(ratesApi.list, { contract_id })).items).toMatchObject([
    {
      sor_code: 'PL-001',
      unit_price: '85.00',
      sor_group: 'Plumbing',
      service_category: 'Plumbing',
      default_supplier: null,
    },
  ]);
});

test("a group's rates must be moved or deleted with it", async () => {
  const { id } = await admin().call(rateGroupsApi.create, {
    contract_id: api.ids.contract.harbour,
    name: 'Old',
  });
  const rate = await addRate({ sor_group_id: id });
  expect(await admin().fail(rateGroupsApi.deleteOne, { id })).toEqual(
    refusal(422, 'It has 1 rate', 'sor_group_id'),
  );
  await admin().call(rateGroupsApi.deleteOne, { id, sor_group_id: api.ids.rateGroup('Plumbing') });
  expect((await admin().call(ratesApi.get, rate)).sor_group).toBe('Plumbing');
});

describe('importing rates', () => {
  const run = (contract_id: number, text: string | Buffer) =>
    admin().call(ratesApi.import.run, { contract_id, file_import: csvFile(text) });

  test('adds groups and categories, and a new price becomes a version', async () => {
    const { id } = await addContract(api);
    const file =
      'Item code,Description,Section,UOM,Rate,From\nA1,Oil a hinge,Doors > Hinges,each,"$1,200.50",01/01/2026';
    expect(await run(id, file)).toMatchObject({ created: 1 });
    expect(await run(id, file)).toMatchObject({ created: 0, updated: 0, unchanged: 1 });
    expect(await run(id, 'Code,Price\nA1,1300')).toMatchObject({ updated: 1 });
    const [rate] = (await admin().call(ratesApi.list, { contract_id: id })).items;
    expect(rate).toMatchObject({ name: 'Oil a hinge', sor_group: 'Doors > Hinges' });
    expect(await pricesOf(rate!.id)).toEqual(['1200.50 Past', '1300.00 Active']);
  });

  test('from their own export changes nothing', async () => {
    const contract_id = api.ids.contract.northgate;
    expect(await run(contract_id, await admin().download(ratesApi.export, { contract_id }))).toMatchObject({
      created: 0,
      updated: 0,
      unchanged: 8,
    });
  });
});

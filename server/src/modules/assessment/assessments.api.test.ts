import { equals } from '@precinct/shared-api';
import {
  type AssessmentReport,
  assessmentsApi,
  contractSumsApi,
  deductionRatesApi,
  schemesApi,
} from '@precinct/shared-api/assessment';
import { damageRatesApi, damagesApi } from '@precinct/shared-api/finance';
import { ordersApi } from '@precinct/shared-api/orders';
import {
  addLateOrder,
  addOrder,
  addProperty,
  damagesInput,
  freeLine,
  refusal,
  textOfPdf,
  usePrecinct,
} from '../../testing';

const api = usePrecinct();
const [admin, manager] = [api.as('admin'), api.as('manager')];
const terms = {
  orders_weight: 50,
  jobs_weight: 20,
  issues_weight: 0,
  rc_weight: 30,
  sm_weight: 0,
  pass_score: '80',
  percent_per_point: '0.5',
  max_percent: '10',
};
const MAY = '2026-05-20T04:00:00Z';

/** A block of its own under the landscaper's scheme, with four orders that fall due in April, of which only the first is done. */
async function aprilWithLateOrders() {
  const contract_id = api.ids.contract.harbour;
  const property_id = (await addProperty(api)).id;
  const { items } = await manager.call(schemesApi.list, {
    filter: { supplier_id: equals(api.ids.company.greenleaf) },
  });
  const { id: scheme_id } =
    items[0] ??
    (await manager.call(schemesApi.create, {
      contract_id,
      supplier_contract_id: api.ids.supplierContract('HBS-FM-GRE'),
      ...terms,
    }));
  await manager.call(contractSumsApi.create, { scheme_id, property_id, monthly_sum: '2000.00' });
  const order = {
    property_id,
    supplier_id: api.ids.company.greenleaf,
    priority: 'Urgent',
    service_category_id: api.ids.category('Landscape'),
    lines: [freeLine('10')],
  };
  const orders = [
    await addOrder(api, order, ['Completed']),
    await addOrder(api, order),
    await addOrder(api, order),
    await addOrder(api, order),
  ];
  return { key: { scheme_id, month: '2026-04-01' }, property_id, orders };
}

const scoreOf = ({ properties }: AssessmentReport, id: number) =>
  properties.find(({ property_id }) => property_id === id);

test('the weights of a scheme add up to 100, and its properties do not overlap', async () => {
  const scheme = {
    contract_id: api.ids.contract.harbour,
    supplier_contract_id: api.ids.supplierContract('HBS-FM-KEY'),
    ...terms,
  };
  expect(await manager.fail(schemesApi.create, { ...scheme, sm_weight: 1 })).toEqual(
    refusal(422, 'add up to 101'),
  );
  const sum = { scheme_id: (await manager.call(schemesApi.create, scheme)).id, monthly_sum: '1' };
  await manager.call(contractSumsApi.create, { ...sum, property_id: api.ids.property('Harbour West') });
  expect(
    await manager.fail(contractSumsApi.create, {
      ...sum,
      property_id: api.ids.property('Blk 21 Lighthouse Avenue'),
    }),
  ).toEqual(refusal(422, 'overlaps Harbour West'));
});

test('a month is scored from real orders, and its final report locks it and drafts its damages, each breach once', async () => {
  const { key, property_id, orders } = await aprilWithLateOrders();
  const [, missed, excused, deducted] = orders.map(({ id }) => id) as [number, number, number, number];
  expect(scoreOf(await manager.call(assessmentsApi.report, key), property_id)).toMatchObject({
    score: '100.00',
    sources: { orders: { counted: 1 } },
  });
  expect(await manager.fail(assessmentsApi.finalise, key)).toEqual(refusal(422, 'has not ended'));

  api.clock.set(MAY);
  const claim = { ...damagesInput(api), supplier_id: api.ids.company.greenleaf };
  await manager.call(damagesApi.create, { ...claim, order_id: deducted });
  await manager.call(assessmentsApi.enter, {
    ...key,
    feedback: [{ property_id, feedback_from_rc: '90' }],
    excuses: [{ source: 'orders', id: excused, reason: 'No access' }],
  });
  const { items } = await manager.call(assessmentsApi.items, { ...key, source: 'orders', sortColumn: 'id' });
  expect(items.map(({ outcome }) => outcome)).toEqual(['Met', 'Missed', 'Excused', 'Deducted']);
  // Orders win 25 of 50 and feedback 27 of 30. There are no jobs, so 52 of 80 is 65, and adjusted, 12 points short.
  const adjusted = await manager.call(assessmentsApi.adjust, {
    ...key,
    property_id,
    points: '3',
    reason: 'Storms',
  });
  expect(scoreOf(adjusted, property_id)).toMatchObject({
    total_weight: '52.00',
    max_weight: 80,
    score: '68.00',
    score_deduction: '120.00',
  });

  const rate = await manager.call(deductionRatesApi.create, {
    scheme_id: key.scheme_id,
    description: 'Untidy',
    unit: 'day',
    rates: '33.33',
  });
  await manager.call(assessmentsApi.enterDeductions, {
    ...key,
    items: [{ property_id, rates_of_deduction_setting_id: rate.id, quantity: '1.5' }],
  });
  const final = await manager.call(assessmentsApi.finalise, key);
  expect(final).toMatchObject({
    status: 'Final',
    total_deduction: '170.00',
    damages: [{ status: 'Draft', total: '120.00' }, { total: '50.00' }],
  });

  expect(await manager.fail(damagesApi.create, { ...claim, order_id: missed })).toEqual(
    refusal(422, `deducted by ${final.damages[0]!.ld_number}`),
  );
  expect(await manager.fail(assessmentsApi.finalise, key)).toEqual(refusal(422, 'is final'));
  expect(await manager.fail(damagesApi.delete, { ids: [final.damages[0]!.id] })).toEqual(
    refusal(422, 'Waive it instead'),
  );
  await admin.call(ordersApi.setStatus, { id: missed, status: 'Cancelled', c_remark: 'Not needed' });
  await manager.call(schemesApi.update, {
    ...(await manager.call(schemesApi.get, { id: key.scheme_id })),
    pass_score: '50',
  });
  expect((await manager.call(assessmentsApi.report, key)).properties).toEqual(final.properties);
  expect(await textOfPdf(await manager.download(assessmentsApi.exportFinal, key))).toMatch(
    /68[^]*170\.00[^]*Storms/,
  );
});

test("jobs count by their programme's weight", async () => {
  const [scheme] = (
    await manager.call(schemesApi.list, { filter: { supplier_id: equals(api.ids.company.brightline) } })
  ).items;
  api.clock.set(MAY);
  const key = { scheme_id: scheme!.id, month: '2026-04-01' };
  const { items } = await manager.call(assessmentsApi.items, { ...key, source: 'jobs', limit: -1 });
  const weighed = (some: typeof items) => some.reduce((sum, { weight }) => sum + weight, 0);
  const { properties } = await manager.call(assessmentsApi.report, key);
  expect(items.map(({ weight }) => weight)).toContain(2);
  for (const { property_id, sources } of properties) {
    const own = items.filter((item) => item.property_id === property_id);
    expect(sources.jobs).toMatchObject({
      counted: weighed(own),
      met: weighed(own.filter(({ outcome }) => outcome === 'Met')),
    });
  }
});

test('adding, changing or removing one deduction leaves the others as they are', async () => {
  const { key: april, property_id } = await aprilWithLateOrders();
  const key = { ...april, month: '2026-03-01' };
  const rate = await manager.call(deductionRatesApi.create, {
    scheme_id: key.scheme_id,
    description: 'Absent',
    unit: 'shift',
    rates: '10',
  });
  const item = { property_id, rates_of_deduction_setting_id: rate.id };
  const listed = async () =>
    (await manager.call(assessmentsApi.deductions, { ...key, sortColumn: 'quantity', sortDirection: 'asc' }))
      .items;
  for (const quantity of ['1', '2', '3'])
    await manager.call(assessmentsApi.enterDeductions, { ...key, items: [{ ...item, quantity }] });
  const [first, second] = await listed();

  await manager.call(assessmentsApi.enterDeductions, {
    ...key,
    items: [{ ...item, id: second!.id, quantity: '5' }],
  });
  const removal = { ...key, items: [], removed_ids: [first!.id] };
  await manager.call(assessmentsApi.enterDeductions, removal);
  expect((await listed()).map(({ total }) => total)).toEqual(['30.00', '50.00']);
  expect(await manager.fail(assessmentsApi.enterDeductions, removal)).toEqual(
    refusal(422, 'Reload and try again'),
  );
});

test('an order whose damages were waived is excused', async () => {
  const supplier_contract_id = api.ids.supplierContract('HBS-FM-BRI');
  await manager.call(damageRatesApi.create, { supplier_contract_id, rate: '50.00' });
  const { order, damages } = await addLateOrder(api, 130);
  const [{ id, ld_number }] = await damages();
  await manager.call(damagesApi.move, { ids: [id], status: 'Waived', remark: 'Goodwill' });
  const [scheme] = (
    await manager.call(schemesApi.list, { filter: { supplier_contract_id: equals(supplier_contract_id) } })
  ).items;
  const { items } = await manager.call(assessmentsApi.items, {
    scheme_id: scheme.id,
    month: '2026-04-01',
    source: 'orders',
    filter: { id: equals(order.id) },
  });
  expect(items).toMatchObject([{ outcome: 'Excused', excuse: `${ld_number} was waived` }]);
});

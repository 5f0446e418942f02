import { equals } from '@precinct/shared-api';
import { casesApi } from '@precinct/shared-api/cases';
import { contractLookups } from '@precinct/shared-api/contracts';
import { invoicesApi } from '@precinct/shared-api/finance';
import { ordersApi, type OrderStatus } from '@precinct/shared-api/orders';
import { attachmentsApi } from '@precinct/shared-api/platform';
import { insertRecords } from '../../platform';
import {
  addCase,
  addOrder,
  caseInput,
  invoiceInput,
  NOW,
  orderInput,
  photo,
  refusal,
  statusesOf,
  TODAY,
  usePrecinct,
} from '../../testing';

const api = usePrecinct();
const [officer, supplier] = [api.as('officer'), api.as('supplier')];
const caseStatus = async (id: number) => (await officer.call(casesApi.get, { id })).status;
const move = (id: number, status: OrderStatus) =>
  officer.send(ordersApi.setStatus, { id, status, c_remark: 'A reason' });

test('a fault goes from report to invoice, through helpdesk, officer, supplier and finance', async () => {
  const reported = await api.as('helpdesk').call(casesApi.create, caseInput(api));
  expect(reported).toMatchObject({ status: 'Open', reported_at: NOW, recorded_by_name: 'Priya Nair' });

  const lines = [
    { sor_item_id: api.ids.rate('EL-001'), quantity: '4' },
    { description: 'Hire of a ladder', quantity: '1.5', unit_price: '20.25' },
  ];
  const { id, ...raised } = await officer.call(
    ordersApi.create,
    orderInput(api, { case_id: reported.id, lines }),
  );
  expect(raised).toMatchObject({
    order_status: 'Issued',
    order_issue_date: TODAY,
    case_number: reported.case_number,
    total: '76.38',
    lines: [
      { sor_code: 'EL-001', net_amount: '46.00' },
      { unit_of_measurement: 'lot', net_amount: '30.38' },
    ],
  });
  expect(await caseStatus(reported.id)).toBe('RWO Issued');

  const { items } = await supplier.call(ordersApi.list, { limit: -1 });
  expect(new Set(items.map(({ supplier_name }) => supplier_name))).toEqual(
    new Set(['Brightline M&E Services']),
  );
  await supplier.call(ordersApi.setStatus, { id, status: 'Acknowledged' });
  const completed = await supplier.call(ordersApi.setStatus, {
    id,
    status: 'Completed',
    c_remark: 'Done',
    files: [photo()],
    file_titles: ['After'],
  });
  expect(completed).toMatchObject({
    completed_date: NOW,
    lines: [{ qty_delivered: '4.000' }, { qty_delivered: '1.500' }],
  });
  expect(await supplier.fail(ordersApi.setStatus, { id, status: 'Verified' })).toEqual(
    refusal(422, "Only the estate's staff"),
  );

  const evidence = await officer.call(attachmentsApi.list, { attachable_type: 'orders', attachable_id: id });
  expect(evidence.items).toMatchObject([
    { image_file_title: 'After', attachment_type: 'Photo', user_name: 'Kelvin Ong' },
  ]);
  const verified = await officer.call(ordersApi.setStatus, {
    id,
    status: 'Verified',
    version: completed.version,
  });
  expect(await officer.call(casesApi.get, { id: reported.id })).toMatchObject({
    status: 'Completed',
    completed_at: NOW,
  });

  const invoice = await api.as('finance').call(invoicesApi.create, invoiceInput(verified));
  expect(invoice).toMatchObject({
    status: 'Draft',
    amount: '76.38',
    gst: '6.87',
    total: '83.25',
    due_date: '2026-05-15',
  });
  expect(await api.as('finance').call(invoicesApi.list, { order_id: id })).toMatchObject({
    items: [{ id: invoice.id }],
  });

  const story = ['Verified', 'Completed', 'Acknowledged', 'Issued to Brightline M&E Services'];
  const timelineFor = async (client: typeof officer) =>
    (await client.call(ordersApi.get, { id })).timeline.map(({ action }) => action);
  // Its free line has no FM code, and so no budget. Only staff hear of that.
  expect(await timelineFor(officer)).toEqual([
    `Billed on ${invoice.invoice_number}`,
    ...story.toSpliced(3, 0, 'Over budget'),
  ]);
  expect(await timelineFor(supplier)).toEqual(story);
});

describe('raising an order', () => {
  test('worked example, Rates: 75.00 on 31 March and 82.00 on 1 April, kept when the rate changes', async () => {
    const sor_item_id = api.ids.rate('PL-003');
    await insertRecords(api.precinct.newContext(), 'sor_versions', [
      { sor_item_id, effective_date: '2026-01-01', unit_price: '75.00' },
      { sor_item_id, effective_date: '2026-04-01', unit_price: '82.00' },
    ]);
    const lines = [{ sor_item_id, quantity: '1', unit_price: '1.00' }];
    const march = await addOrder(api, { lines, order_issue_date: '2026-03-31' });
    expect(march.total).toBe('75.00');
    expect((await addOrder(api, { lines, order_issue_date: '2026-04-01' })).total).toBe('82.00');
    const offered = await officer.call(contractLookups.rates, {
      contract_id: march.contract_id,
      supplier_id: march.supplier_id,
      id: sor_item_id,
      date: '2026-03-31',
    });
    expect(offered.items).toMatchObject([{ unit_price: '75.00' }]);

    api.clock.set('2026-03-31T16:30:00Z');
    expect(await addOrder(api, { lines })).toMatchObject({ order_issue_date: '2026-04-01', total: '82.00' });
    await api.db
      .updateTable('sor_versions')
      .set({ unit_price: '99.00' })
      .where('sor_item_id', '=', sor_item_id)
      .execute();
    expect(await officer.call(ordersApi.get, { id: march.id })).toMatchObject({
      total: '75.00',
      lines: [{ unit_price: '75.00' }],
    });
  });

  test("respects a rate's quantities and supplier, the date and the contract's status", async () => {
    const raise = (changes: object) => api.as('manager').fail(ordersApi.create, orderInput(api, changes));
    const line = (code: string, quantity: string) => ({
      lines: [{ sor_item_id: api.ids.rate(code), quantity }],
    });
    for (const quantity of ['0.999', '50.001'])
      expect(await raise(line('EL-001', quantity))).toEqual(refusal(422, 'from 1 to 50', 'lines.0.quantity'));
    expect(await raise(line('BD-001', '1'))).toEqual(refusal(422, 'does not cover this category'));
    expect(await raise({ lines: [{ description: 'Odd job', quantity: '1' }] })).toEqual(
      refusal(422, '', 'lines.0.unit_price'),
    );
    expect(await raise({ order_issue_date: '2026-04-16' })).toEqual(
      refusal(422, 'future', 'order_issue_date'),
    );
    const expired = {
      contract_id: api.ids.contract.orchid,
      property_id: api.ids.property('Orchid Grove', 'orchid'),
    };
    expect(await raise(expired)).toEqual(refusal(422, 'only on an Active contract'));
  });
});

describe('moving an order', () => {
  test('sending it back needs a reason, and takes back the delivery', async () => {
    const { id } = await addOrder(api, {}, ['Completed']);
    expect(await officer.fail(ordersApi.setStatus, { id, status: 'In Progress' })).toEqual(
      refusal(422, 'reason', 'c_remark'),
    );
    const back = await officer.call(ordersApi.setStatus, {
      id,
      status: 'In Progress',
      c_remark: 'Still dark',
    });
    expect(back).toMatchObject({ completed_date: null, lines: [{ qty_delivered: '0.000' }] });
    expect(back.timeline[0]).toMatchObject({
      action: 'Sent back',
      remark: 'Still dark',
      actor: 'Nurul Aisyah',
    });

    expect(await supplier.call(ordersApi.setStatus, { id, status: 'Completed' })).toMatchObject({
      lines: [{ qty_delivered: '1.000' }],
    });
    expect(
      await api.db.selectFrom('delivery_orders').select('id').where('order_id', '=', id).execute(),
    ).toHaveLength(1);
  });

  test.each<[OrderStatus[], OrderStatus]>([
    [[], 'Verified'],
    [[], 'Draft'],
    [['Completed'], 'Closed'],
    [['Completed', 'Verified'], 'In Progress'],
    [['Completed', 'Verified', 'Closed'], 'Cancelled'],
  ])('after %j it cannot become %s', async (moves, status) => {
    const { id } = await addOrder(api, {}, moves);
    expect(await officer.fail(ordersApi.setStatus, { id, status, c_remark: 'Why not' })).toEqual(
      refusal(422, `cannot become ${status}`),
    );
  });

  test('on a stale view gets 409, and twice at once happens once', async () => {
    const { id, version } = await addOrder(api);
    expect(await statusesOf([move(id, 'Completed'), move(id, 'Completed')])).toEqual([200, 422]);
    expect(await officer.fail(ordersApi.setStatus, { id, version, status: 'Verified' })).toEqual(
      refusal(409),
    );
  });
});

describe('its case', () => {
  test('completes when all live orders are verified, also at the same moment', async () => {
    const { id: case_id } = await addCase(api);
    const orders = await Promise.all([1, 2, 3, 4].map(() => addOrder(api, { case_id }, ['Completed'])));
    await move(orders[0]!.id, 'Cancelled');
    await move(orders[1]!.id, 'Verified');
    expect(await caseStatus(case_id)).toBe('RWO Issued');
    expect(await statusesOf(orders.slice(2).map(({ id }) => move(id, 'Verified')))).toEqual([200, 200]);
    expect(await caseStatus(case_id)).toBe('Completed');
  });

  test('waits for an open order, and is in progress again when the last is cancelled', async () => {
    const { id: case_id } = await addCase(api);
    const { id, order_number } = await addOrder(api, { case_id });
    expect(await officer.fail(casesApi.setStatus, { id: case_id, status: 'Completed' })).toEqual(
      refusal(422, `${order_number} is still open`),
    );
    expect(await officer.fail(ordersApi.setStatus, { id, status: 'Cancelled' })).toEqual(
      refusal(422, 'reason'),
    );
    expect(
      (await supplier.send(ordersApi.setStatus, { id, status: 'Cancelled', c_remark: 'Busy' })).statusCode,
    ).toBe(422);
    await move(id, 'Cancelled');
    expect(await caseStatus(case_id)).toBe('In Progress');
  });

  test('takes no order once it is closed', async () => {
    const { id } = await addCase(api);
    expect(await officer.fail(casesApi.setStatus, { id, status: 'Closed' })).toEqual(
      refusal(422, 'cannot become Closed'),
    );
    for (const status of ['Completed', 'Closed'] as const)
      await officer.call(casesApi.setStatus, { id, status });
    expect(await officer.fail(ordersApi.create, orderInput(api, { case_id: id }))).toEqual(
      refusal(422, 'is Closed'),
    );
    expect(await officer.call(ordersApi.list, { filter: { case_id: equals(id) } })).toMatchObject({
      total: 0,
    });
  });

  test('is either cancelled or given an order, when both are tried at once', async () => {
    const { id } = await addCase(api);
    const race = [
      officer.send(casesApi.setStatus, { id, status: 'Cancelled', remark: 'Duplicate' }),
      officer.send(ordersApi.create, orderInput(api, { case_id: id })),
    ];
    expect(await statusesOf(race)).toEqual([200, 422]);
  });
});

test('a supplier sees that its order was verified, but not the remark that went with it', async () => {
  const { id } = await addOrder(api, {}, ['Completed']);
  const { timeline } = await api
    .as('officer')
    .call(ordersApi.setStatus, { id, status: 'Verified', c_remark: 'Slow work' });
  expect(timeline[0]).toMatchObject({ action: 'Internal note', remark: 'Slow work' });
  const seen = await api.as('supplier').call(ordersApi.get, { id });
  expect(seen.timeline[0]).toMatchObject({ action: 'Verified', remark: null });
});

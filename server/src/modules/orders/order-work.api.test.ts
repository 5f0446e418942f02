import { rateVersionsApi } from '@precinct/shared-api/contracts';
import { invoicesApi } from '@precinct/shared-api/finance';
import {
  deliveriesApi,
  orderKpiApi,
  ordersApi,
  serviceReportApi,
  serviceReportGroupsApi,
} from '@precinct/shared-api/orders';
import { activityLogsApi, filesApi, referencesApi, remarksApi } from '@precinct/shared-api/platform';
import {
  addOrder,
  addUser,
  invoiceInput,
  orderInput,
  photo,
  refusal,
  statusesOf,
  TODAY,
  usePrecinct,
} from '../../testing';

const api = usePrecinct();
const [officer, supplier, admin] = [api.as('officer'), api.as('supplier'), api.as('admin')];
const read = (id: number) => officer.call(ordersApi.get, { id });

describe('deliveries', () => {
  async function orderOfTen() {
    const order = await addOrder(api, { lines: [{ sor_item_id: api.ids.rate('EL-001'), quantity: '10' }] });
    const of = (delivered_quantity: string) => ({
      order_id: order.id,
      line_items: [{ order_item_id: order.lines[0]!.id, delivered_quantity }],
    });
    return { ...order, of, delivered: async () => (await read(order.id)).lines[0]!.qty_delivered };
  }

  test('add up to no more than is ordered, also when two come at once', async () => {
    const { of, delivered } = await orderOfTen();
    await supplier.call(deliveriesApi.create, of('2.5'));
    expect(await supplier.fail(deliveriesApi.create, of('7.501'))).toEqual(
      refusal(422, 'deliver 10.001 of line 1, where 10 is ordered'),
    );
    expect(await statusesOf([1, 2].map(() => supplier.send(deliveriesApi.create, of('7.5'))))).toEqual([
      200, 422,
    ]);
    expect(await delivered()).toBe('10.000');
    expect(await api.as('technician').fail(deliveriesApi.create, of('1'))).toEqual(
      refusal(422, 'may not add a delivery order'),
    );
  });

  test('that are logged stand when the order is completed, and cannot fall below what is invoiced or be varied away', async () => {
    const { id, of, delivered, ...order } = await orderOfTen();
    await officer.call(deliveriesApi.create, of('6'));
    expect(
      await officer.fail(ordersApi.vary, {
        id,
        reason: 'Fewer',
        lines: [{ ...order.lines[0]!, quantity: '5' }],
      }),
    ).toEqual(refusal(422, 'below the 6 delivered'));
    await officer.call(ordersApi.setStatus, { id, status: 'Completed' });
    expect(await delivered()).toBe('6.000');
    await admin.call(invoicesApi.create, invoiceInput({ ...order, id }, '4'));
    const [line] = (await officer.call(deliveriesApi.list, { order_id: id })).items;
    expect(await officer.fail(deliveriesApi.update, { id: line!.id, delivered_quantity: '3' })).toEqual(
      refusal(422, 'already invoiced'),
    );
    expect(await officer.fail(deliveriesApi.delete, { order_id: id, ids: [line!.id] })).toEqual(
      refusal(422, 'already invoiced'),
    );
    await officer.call(deliveriesApi.update, { id: line!.id, delivered_quantity: '4' });
    expect(await delivered()).toBe('4.000');
  });

  test('replace what completing the order assumed', async () => {
    const { id, of, delivered } = await orderOfTen();
    await supplier.call(ordersApi.setStatus, { id, status: 'Completed' });
    await officer.call(deliveriesApi.create, of('8'));
    expect(await delivered()).toBe('8.000');
    expect((await read(id)).timeline[0].action).toMatch(/^DO-.* delivered 1 line, in place of DO-/);
  });
});

describe('the SLA clock', () => {
  test('keeps the business time that was left when it was paused', async () => {
    api.clock.set('2026-04-17T09:00:00+08:00');
    const { id, complete_by } = await addOrder(api, { priority: 'Urgent' });
    expect(complete_by).toBe('2026-04-21T06:00:00.000Z');
    api.clock.set('2026-04-17T09:30:00+08:00');
    await supplier.call(ordersApi.setStatus, { id, status: 'Acknowledged' });
    api.clock.set('2026-04-17T16:00:00+08:00');
    await officer.call(orderKpiApi.pause, { id, reason: 'No access' });
    api.clock.set('2026-04-27T10:00:00+08:00');
    expect((await read(id)).sla_status).toBe('Paused');
    expect((await officer.call(orderKpiApi.resume, { id })).targets).toMatchObject([
      { name: 'Respond', status: 'Met', minutes_used: 30, minutes_left: 30 },
      { name: 'Attend', status: 'Breached', minutes_left: -180 },
      {
        name: 'Complete',
        status: 'Running',
        minutes_used: 420,
        minutes_left: 1380,
        due: '2026-04-29T05:00:00.000Z',
      },
    ]);
  });

  test('is corrected by staff, with its times in order', async () => {
    const { id } = await addOrder(api, { priority: 'Low' });
    api.clock.set('2026-04-15T15:00:00+08:00');
    await supplier.call(ordersApi.setStatus, { id, status: 'In Progress' });
    const correction = {
      id,
      remark: 'They rang at once',
      priority: 'Urgent',
      responded_at: '2026-04-15T10:20',
    };
    expect(await supplier.fail(orderKpiApi.update, correction)).toEqual(refusal(422, "estate's staff"));
    expect(
      await officer.fail(orderKpiApi.update, { ...correction, attended_at: '2026-04-15T10:10' }),
    ).toEqual(refusal(422, 'in order', 'attended_at'));
    expect((await officer.call(orderKpiApi.update, correction)).targets.map(({ status }) => status)).toEqual([
      'Met',
      'Breached',
      'Running',
    ]);
  });
});

test('a draft keeps its prices until its date changes, takes a new number with a new type, and can be deleted', async () => {
  const sor_item_id = api.ids.rate('EL-003');
  const draft = await addOrder(api, {
    order_status: 'Draft',
    order_issue_date: '2026-04-01',
    lines: [{ sor_item_id, quantity: '1' }],
  });
  await admin.call(rateVersionsApi.create, {
    sor_item_id,
    effective_date: '2026-04-10',
    unit_price: '50.00',
  });
  const edit = { ...orderInput(api), id: draft.id, lines: [{ ...draft.lines[0]!, quantity: '2' }] };
  expect((await officer.call(ordersApi.update, edit)).total).toBe('84.70');
  expect((await officer.call(ordersApi.update, { ...edit, order_issue_date: TODAY })).total).toBe('100.00');
  await officer.call(ordersApi.setType, { ids: [draft.id], new_order_type: 'Corrective' });
  expect((await read(draft.id)).order_number).toMatch(/^CWO-/);

  const issued = await addOrder(api);
  expect(await officer.fail(ordersApi.update, { ...edit, id: issued.id })).toEqual(
    refusal(422, 'by a variation'),
  );
  expect(await officer.call(ordersApi.delete, { ids: [draft.id, issued.id] })).toMatchObject({
    total: 1,
    skipped: [{ id: issued.id }],
  });
});

test('a fixed fee has one live order a month', async () => {
  const fee = (fee_month: string) => orderInput(api, { order_type: 'Preventive', fee_month });
  const { id } = await officer.call(ordersApi.create, fee('2026-04-09'));
  expect(await officer.fail(ordersApi.create, fee('2026-04-30'))).toEqual(
    refusal(422, 'for that month already', 'fee_month'),
  );
  const [reason] = (await officer.call(referencesApi.search, { list: 'cancel_reason', search: 'error' }))
    .items;
  expect(await officer.call(ordersApi.cancel, { id, reason_id: reason!.id, files: [photo()] })).toMatchObject(
    { cancel_reason: 'Raised in error' },
  );
  expect((await officer.call(ordersApi.create, fee('2026-04-30'))).fee_month).toBe('2026-04-01');
});

test('a supplier sees neither an internal remark nor its photos, and changes only its own', async () => {
  const { id } = await addOrder(api);
  const internal = await officer.call(ordersApi.saveRemark, {
    id,
    remark_type: 'InternalRemark',
    description: 'Watch their hours',
    photos: [photo()],
  });
  const open = await officer.call(ordersApi.saveRemark, { id, description: 'Key at the office' });
  const [{ photos }] = (await read(id)).remarks as [Awaited<ReturnType<typeof read>>['remarks'][0]];
  expect((await supplier.call(ordersApi.get, { id })).remarks).toMatchObject([open]);
  expect(await supplier.fail(filesApi.temporaryUrl, { id: photos[0]!.id })).toEqual(refusal(404));
  expect(await supplier.fail(remarksApi.delete, internal)).toEqual(refusal(404));
  expect(
    await supplier.fail(ordersApi.saveRemark, { id, remark_id: open.id, description: 'No key' }),
  ).toEqual(refusal(422, 'who wrote'));

  const change = {
    id,
    remark_type: 'InternalRemark',
    remark_id: internal.id,
    attachment_del_ids: [photos[0]!.id],
  } as const;
  expect(
    await officer.fail(ordersApi.saveRemark, { ...change, attachment_del_ids: [photos[0]!.id] }),
  ).toEqual(refusal(422, 'Write something'));
  await officer.call(ordersApi.saveRemark, {
    ...change,
    attachment_del_ids: [photos[0]!.id],
    description: 'Fine',
  });
  expect((await read(id)).remarks[0]).toMatchObject({ description: 'Fine', photos: [] });
});

test("a supplier's service report is closed to it once the order is verified", async () => {
  const { id: order_id } = await addOrder(api, {}, ['Completed']);
  const group = await supplier.call(serviceReportGroupsApi.create, { order_id, title: 'Tube' });
  const entry = { order_id, work_finding_action_taken_group_id: group.id, description: 'Replaced' };
  await supplier.call(serviceReportApi.save, entry);
  expect(await supplier.fail(serviceReportGroupsApi.delete, { order_id, ids: [group.id] })).toEqual(
    refusal(422, 'entries first'),
  );
  expect((await officer.call(ordersApi.setStatus, { id: order_id, status: 'Verified' })).remarks).toEqual([]);
  expect(await supplier.fail(serviceReportApi.save, entry)).toEqual(refusal(422, 'can no longer change'));
});

test('the activity log takes entries by hand with the allowance, and keeps those that are deleted', async () => {
  const { id } = await addOrder(api);
  const item = { work_item_type: 'orders', work_item_id: id };
  expect(await supplier.fail(activityLogsApi.create, { ...item, action: 'Rang' })).toEqual(
    refusal(422, 'activity log'),
  );
  await officer.call(activityLogsApi.create, { ...item, action: 'Rang the supplier' });
  expect(await officer.call(activityLogsApi.delete, { ...item, filter: {} })).toMatchObject({
    total: 1,
    skipped: [{ reason: expect.stringContaining('system') }],
  });
  expect((await officer.call(activityLogsApi.list, item)).items).toMatchObject([
    { status: 'Deleted', log_type: 'Manual' },
    { status: 'Active' },
  ]);
  expect((await read(id)).timeline).toHaveLength(1);
});

test('a role that is read-only for work orders changes none, whatever else it has', async () => {
  const { client, roleId } = await addUser(api);
  await api.db
    .insertInto('role_permissions')
    .values({ role_id: roleId, permission: 'order:read_only' as 'order:read' })
    .execute();
  expect(await client.fail(ordersApi.create, orderInput(api))).toEqual(refusal(403));
  expect((await client.call(ordersApi.list)).total).toBeGreaterThan(0);
});

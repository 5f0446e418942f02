import { equals } from '@precinct/shared-api';
import { approvalRoutesApi, approvalsApi, awaitingApi, standInsApi } from '@precinct/shared-api/approvals';
import { casesApi } from '@precinct/shared-api/cases';
import { invoicesApi } from '@precinct/shared-api/finance';
import { type Order, orderApprovalsApi, orderItemsApi, ordersApi } from '@precinct/shared-api/orders';
import {
  addCase,
  addUser,
  fingerprintOf,
  invoiceInput,
  orderInput,
  refusal,
  statusesOf,
  TODAY,
  usePrecinct,
} from '../../testing';
import type { Client } from '../../testing/client';

const api = usePrecinct();
const [officer, manager, approver, supplier] = ['officer', 'manager', 'approver', 'supplier'].map((one) =>
  api.as(one),
) as [Client, Client, Client, Client];
const document_type = 'Work Order';

const costing = (unit_price: string, changes = {}) =>
  orderInput(api, { lines: [{ description: 'Works', quantity: '1', unit_price }], ...changes });
const raise = (total: string, changes = {}, by = officer) =>
  by.call(ordersApi.create, costing(total, changes));
const read = ({ id }: Order) => officer.call(ordersApi.get, { id });
const state = ({ id }: Order, by = officer) => by.call(approvalsApi.next, { document_type, document_id: id });
const approval = ({ id }: Order) => ({ order_id: id, decision: 'Approved' }) as const;
const approve = async (order: Order, ...approvers: Client[]) => {
  for (const client of approvers) await client.call(orderApprovalsApi.decide, approval(order));
  return read(order);
};
const waitsFor = async (client: Client, { id }: Order) =>
  (
    await client.call(awaitingApi.list, {
      filter: { document_id: equals(id), document_type: equals(document_type) },
    })
  ).items;

/** Gives Harbourside Estate these levels, in a new version of its route. */
async function route(...limits: [role: string | number, limit: string | null][]) {
  const levels = limits.map(([role, finance_limit]) => ({
    role_id: typeof role === 'string' ? api.ids.role(role) : role,
    finance_limit,
  }));
  const contract_id = api.ids.contract.harbour;
  const current = (await manager.call(approvalRoutesApi.list, { contract_id })).items.find(
    (one) => one.status === 'Active' && one.document_type === document_type && !one.supplier_contract_id,
  );
  return current
    ? manager.call(approvalRoutesApi.newVersion, { ...current, levels })
    : manager.call(approvalRoutesApi.create, { contract_id, document_type, name: 'Orders', levels });
}
const twoLevels = () => route(['Contract Manager', '1000.00'], ['Finance Approver', null]);

test('with one level of 5,000, a total of 5,000.01 is refused and changes nothing, and 5,000.00 passes', async () => {
  await route(['Contract Manager', '5000']);
  const before = await fingerprintOf(api.db);
  expect(await officer.fail(ordersApi.create, costing('5000.01'))).toEqual(
    refusal(422, '$5,000.01 is above the highest approval limit'),
  );
  expect(await fingerprintOf(api.db)).toEqual(before);
  expect((await approve(await raise('5000.00'), manager)).order_status).toBe('Issued');
});

describe('with two levels', () => {
  beforeAll(twoLevels);

  test('a supplier sees that its own order was submitted, but not who has approved it', async () => {
    const { client } = await addUser(api, { company: 'brightline', kind: 'supplier' });
    const order = await raise('1000.01', {}, client);
    await approve(order, manager);
    expect((await client.call(ordersApi.get, order)).timeline).toMatchObject([
      { action: 'Work order submitted for approval at $1,000.01' },
    ]);
  });

  test('an order passes those that its total needs, in turn, and only then reaches its supplier and starts its clock', async () => {
    expect((await state(await raise('1000.00'))).requests[0]!.steps).toHaveLength(1);
    const reported = await addCase(api);
    const order = await raise('1000.01', { case_id: reported.id });
    expect(order).toMatchObject({ order_status: 'Pending Approval', complete_by: null });
    expect(await supplier.fail(ordersApi.get, order)).toEqual(refusal(404));
    expect((await officer.call(casesApi.get, reported)).status).toBe('In Progress');
    expect(await approver.fail(orderApprovalsApi.decide, approval(order))).toEqual(
      refusal(422, 'for the role Contract Manager'),
    );
    await approve(order, manager);
    expect([await waitsFor(manager, order), await waitsFor(approver, order)]).toMatchObject([
      [],
      [{ sequence: 2, level_count: 2, amount: '1000.01' }],
    ]);

    api.clock.set('2026-04-16T02:00:00Z');
    expect(await approve(order, approver)).toMatchObject({
      order_status: 'Issued',
      respond_by: '2026-04-16T06:00:00.000Z',
    });
    expect((await officer.call(casesApi.get, reported)).status).toBe('RWO Issued');
    expect((await supplier.call(ordersApi.get, order)).timeline.map(({ action }) => action)).toEqual([
      'Issued to Brightline M&E Services',
    ]);
    expect(await state(order, supplier)).toMatchObject({ requests: [] });
  });

  test('a rejection needs a reason, and returns the order to be edited and submitted again', async () => {
    const order = await raise('900.00');
    const rejection = { order_id: order.id, decision: 'Rejected' } as const;
    expect(await manager.fail(orderApprovalsApi.decide, rejection)).toEqual(refusal(422, 'reason', 'remark'));
    await manager.call(orderApprovalsApi.decide, { ...rejection, remark: 'Too dear' });
    expect(await officer.call(ordersApi.update, { id: order.id, ...costing('700.00') })).toMatchObject({
      order_status: 'Rejected',
      total: '700.00',
    });
    await officer.call(ordersApi.submit, { id: order.id });
    await approve(order, manager);
    expect((await officer.call(orderApprovalsApi.log, { order_id: order.id })).items).toMatchObject([
      { amount: '900.00', status: 'Rejected', remark: 'Too dear' },
      { amount: '700.00', status: 'Approved', decided_by_name: 'Marcus Teo' },
    ]);
  });

  test('a changed amount starts again, and a decision on the old one is refused', async () => {
    const order = await raise('1500.00');
    await approve(order, manager);
    const [stale] = await waitsFor(approver, order);
    await officer.call(orderItemsApi.create, {
      order_id: order.id,
      description: 'More',
      quantity: '1',
      unit_price: '1.00',
    });
    expect(await approver.fail(awaitingApi.decide, { ids: [stale!.id], decision: 'Approved' })).toEqual(
      refusal(422, 'changed since you opened it'),
    );
    expect(await state(order)).toMatchObject({
      next: { sequence: 1, approvers: ['Marcus Teo'] },
      requests: [{ amount: '1501.00' }, { status: 'Withdrawn' }],
    });
  });

  test('nobody approves their own order, but a super user can, which is logged', async () => {
    const order = await raise('10.00', {}, manager);
    expect(await manager.fail(orderApprovalsApi.decide, approval(order))).toEqual(
      refusal(422, 'their own document'),
    );
    expect((await approve(order, api.as('admin'))).timeline.map(({ action }) => action)).toContain(
      "Work order approved at level 1, by a super user's override",
    );
    expect((await state(order)).requests[0]!.steps).toMatchObject([{ is_override: true }]);
  });

  test('an emergency is issued at once, and is invoiced only once it is approved', async () => {
    const order = await raise('200.00', { priority: 'Emergency' });
    expect(order).toMatchObject({
      order_status: 'Issued',
      is_emergency: true,
      emergency_approval: 'Pending',
    });
    for (const status of ['Completed', 'Verified'] as const)
      await officer.call(ordersApi.setStatus, { id: order.id, status });
    expect(await api.as('finance').fail(invoicesApi.create, invoiceInput(order))).toEqual(
      refusal(422, 'must be approved before'),
    );
    await manager.call(orderApprovalsApi.decide, {
      order_id: order.id,
      decision: 'Rejected',
      remark: 'Explain',
    });
    expect((await officer.call(ordersApi.submit, { id: order.id })).emergency_approval).toBe('Pending');
    await approve(order, manager);
    expect((await api.as('finance').call(invoicesApi.create, invoiceInput(order))).amount).toBe('200.00');
  });

  test('a variation is approved on the whole new total while the work goes on', async () => {
    const order = await approve(await raise('900.00'), manager);
    const lines = [...order.lines, { description: 'Scaffold', quantity: '2', unit_price: '100.00' }];
    expect(await officer.call(ordersApi.vary, { id: order.id, reason: 'Access', lines })).toMatchObject({
      order_status: 'Issued',
      total: '900.00',
    });
    expect(
      (await supplier.call(ordersApi.setStatus, { id: order.id, status: 'Completed' })).variations,
    ).toEqual([]);
    expect(await officer.fail(ordersApi.setStatus, { id: order.id, status: 'Verified' })).toEqual(
      refusal(422, 'Variation 1 waits'),
    );
    expect(await approve(order, manager, approver)).toMatchObject({
      total: '1100.00',
      lines: [{ qty_delivered: '1.000' }, { qty_delivered: '2.000' }],
      variations: [{ status: 'Approved', total_before: '900.00', lines: [{ amount_change: '200.00' }] }],
    });
  });

  test('cancelling an order takes it from its approver', async () => {
    const order = await raise('10.00');
    await officer.call(ordersApi.cancel, { id: order.id, remark: 'Not needed' });
    expect(await waitsFor(manager, order)).toEqual([]);
    expect(await supplier.fail(ordersApi.get, order)).toEqual(refusal(404));
  });

  test('a stand-in decides during the period, but not the next level too', async () => {
    const order = await raise('2000.00');
    const standIn = await manager.call(standInsApi.create, {
      stand_in_id: await api.userId('approver'),
      start_date: '2026-04-16',
      end_date: '2026-04-16',
    });
    expect(await waitsFor(approver, order)).toEqual([]);
    api.clock.set('2026-04-15T16:00:00Z');
    expect(await waitsFor(approver, order)).toMatchObject([{ on_behalf_of_name: 'Marcus Teo' }]);
    await approve(order, approver);
    expect(await approver.fail(orderApprovalsApi.decide, approval(order))).toEqual(
      refusal(422, 'two levels'),
    );
    expect(await approver.fail(standInsApi.delete, { ids: [standIn.id] })).toEqual(
      refusal(422, 'Only Marcus Teo'),
    );
    expect(
      await manager.fail(standInsApi.create, {
        stand_in_id: await api.userId('supplier'),
        start_date: TODAY,
        end_date: TODAY,
      }),
    ).toEqual(refusal(422, 'member of staff'));
  });
});

test('two approvers who act at once give one approval, even when the next level has their role too', async () => {
  const [first, second] = [await addUser(api), await addUser(api)];
  await api.db
    .updateTable('user_duties')
    .set({ role_id: first.roleId })
    .where('user_id', '=', second.id)
    .execute();
  await route([first.roleId, '100'], [first.roleId, null]);
  const order = await raise('500.00');
  const ids = (await waitsFor(first.client, order)).map(({ id }) => id);
  expect(
    await statusesOf(
      [first, second].map(({ client }) => client.send(awaitingApi.decide, { ids, decision: 'Approved' })),
    ),
  ).toEqual([200, 422]);
  expect((await state(order)).requests[0]!.steps.map(({ status }) => status)).toEqual([
    'Approved',
    'Pending',
  ]);
});

test('an approver with part of an estate decides only there', async () => {
  const east = await addUser(api, { property_id: api.ids.property('Harbour East') });
  await route([east.roleId, null]);
  const [outside, inside] = [
    await raise('5.00'),
    await raise('5.00', { property_id: api.ids.property('Blk 1 Anchorage Road') }),
  ];
  expect([(await state(outside)).next!.approvers, await east.client.call(awaitingApi.total)]).toEqual([
    [],
    { total: 1 },
  ]);
  expect((await east.client.call(ordersApi.list, { approval: 'awaiting' })).items).toMatchObject([
    { id: inside.id },
  ]);
});

describe('a route', () => {
  test('that has been used changes only by a new version, and its documents keep theirs', async () => {
    const used = await twoLevels();
    const order = await raise('2000.00');
    expect(
      await manager.fail(approvalRoutesApi.update, { ...used, levels: used.levels.slice(0, 1) }),
    ).toEqual(refusal(422, 'new version'));
    const next = await manager.call(approvalRoutesApi.setLevel, {
      ...used.levels[0]!,
      finance_limit: '9000',
    });
    expect(next).toMatchObject({ route_version: used.route_version + 1, is_used: false });
    expect((await approve(order, manager)).order_status).toBe('Pending Approval');
    expect((await approve(await raise('2000.00'), manager)).order_status).toBe('Issued');
  });

  test("of a supplier contract is used instead of the contract's", async () => {
    const order = await raise('10.00', { supplier_id: api.ids.company.keystone });
    expect((await state(order)).requests).toMatchObject([{ route_name: 'Building works' }]);
  });

  test.each<[string, [string, string | null][]]>([
    [
      'above the one before',
      [
        ['Contract Manager', '100'],
        ['Finance Approver', '100.00'],
      ],
    ],
    [
      'Only the last level',
      [
        ['Contract Manager', null],
        ['Finance Approver', '100'],
      ],
    ],
    ['may view work orders', [['Tenant', null]]],
  ])('is refused with "%s"', async (words, limits) => {
    await expect(route(...limits)).rejects.toThrow(words);
  });
});

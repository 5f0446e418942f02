import { equals, type InputOf } from '@precinct/shared-api';
import { casesApi, type HotButton, hotButtonsApi, type HotButtonStatus } from '@precinct/shared-api/cases';
import { myNotificationsApi } from '@precinct/shared-api/notifications';
import { ordersApi } from '@precinct/shared-api/orders';
import { DAY } from '../../../platform';
import { addCase, addOrder, addUser, refusal, usePrecinct } from '../../../testing';
import { flagOverdueHotButtons } from './owners';

const api = usePrecinct();
const manager = api.as('manager');
const officer = api.as('officer');

type Input = InputOf<typeof hotButtonsApi.create>;

const input = (changes?: Partial<Input>): Input => ({
  contract_id: api.ids.contract.harbour,
  property_id: api.ids.property('Blk 21 Lighthouse Avenue'),
  feedback_detail: 'The corridors are dark',
  ...changes,
});
const record = (changes?: Partial<Input>) => manager.call(hotButtonsApi.create, input(changes));
const read = ({ id }: { id: number }, by = manager) => by.call(hotButtonsApi.get, { id });
const move = ({ id }: HotButton, status: HotButtonStatus, remark?: string) =>
  manager.call(hotButtonsApi.setStatus, { id, status, remark });
const actionsOf = ({ timeline }: { timeline: { action: string }[] }) => timeline.map(({ action }) => action);

async function newsOf({ id }: HotButton, client = officer) {
  const { items } = await client.call(myNotificationsApi.list, {
    filter: { link: equals(`/v2/case/hot-button/${id}`) },
  });
  return items.map(({ title }) => title.replace(/^Hot-button case \S+ /, ''));
}

test('starts as New, with its locations, categories, first remarks and the SLA targets that a case would have', async () => {
  const service_category_id = api.ids.category('Electrical');
  const saved = await record({
    property_ids: [
      api.ids.property('Blk 22 Lighthouse Avenue'),
      api.ids.property('Blk 21 Lighthouse Avenue'),
    ],
    service_category_ids: [service_category_id, api.ids.category('Building')],
    ...{ priority_name: 'Urgent', work_finding: 'A bad batch' },
  });
  expect(saved).toMatchObject({
    ...{ status: 'New', case_number: expect.stringMatching(/^HB-2026-/), completion_rate: 0 },
    locations: 'Blk 21 Lighthouse Avenue, Blk 22 Lighthouse Avenue',
    service_categories: 'Electrical, Building',
    recorded_by_email: 'manager@precinct.test',
    remarks: [{ remark_type: 'WorkFinding', description: 'A bad batch' }],
    complete_by: (await addCase(api, { priority_name: 'Urgent', service_category_id })).complete_by!,
  });

  api.clock.advance(DAY);
  const renamed = await manager.call(hotButtonsApi.update, { ...saved, division: 'West' });
  expect(renamed).toMatchObject({
    complete_by: saved.complete_by,
    remarks: saved.remarks,
    locations: saved.locations,
  });
  const relaxed = await manager.call(hotButtonsApi.update, {
    ...renamed,
    priority_name: 'Low',
    completion_rate: 40,
  });
  expect(Date.parse(relaxed.complete_by!)).toBeGreaterThan(Date.parse(saved.complete_by!));
  expect(actionsOf(relaxed)).toEqual(['40% complete', 'Priority set to Low', 'Recorded']);
});

test("refuses another contract's records, and an owner who could not open it", async () => {
  const elsewhere = {
    contract_id: api.ids.contract.lifts,
    property_id: api.ids.property('Harbour West', 'lifts'),
  };
  const refused = (changes: Partial<Input>) => manager.fail(hotButtonsApi.create, input(changes));
  expect(await refused({ property_ids: [elsewhere.property_id] })).toEqual(refusal(404));
  expect(await refused({ service_category_ids: [api.ids.category('Lifts', 'lifts')] })).toEqual(
    refusal(422, '', 'service_category_ids'),
  );
  expect(await refused({ ...elsewhere, work_order_id: (await addOrder(api)).id })).toEqual(
    refusal(422, '', 'work_order_id'),
  );
  expect(await refused({ expiry_date: '2026-04-14' })).toEqual(refusal(422, '', 'expiry_date'));
  for (const person of ['zone', 'finance', 'supplier', 'outsider'])
    expect(await refused({ user_id: await api.userId(person) })).toEqual(refusal(422, '', 'user_id'));
  const case_ids = [(await addCase(api, elsewhere)).id];
  expect(await manager.fail(hotButtonsApi.linkCase, { id: (await record()).id, case_ids })).toEqual(
    refusal(422, '', 'case_ids'),
  );
});

test('moves one status at a time, under the allowance, and is fixed once Closed', async () => {
  const saved = await record({ user_id: await api.userId('officer') });
  const { id } = saved;
  expect(await api.as('helpdesk').fail(hotButtonsApi.setStatus, { id, status: 'In Progress' })).toEqual(
    refusal(403),
  );
  await expect(move(saved, 'Completed', 'Done')).rejects.toThrow('that is New cannot become Completed');
  await move(saved, 'In Progress');
  await expect(move(saved, 'Completed')).rejects.toThrow('Say what action was taken');
  await move(saved, 'Completed', 'Replaced them all');
  expect(await read(saved)).toMatchObject({ completion_rate: 100, completed_at: expect.any(String) });
  await expect(move(saved, 'In Progress')).rejects.toThrow('Give a reason');
  await move(saved, 'Closed');

  const closed = refusal(422, 'is Closed');
  expect(await manager.fail(hotButtonsApi.update, await read(saved))).toEqual(closed);
  expect(await manager.fail(hotButtonsApi.delete, { ids: [id] })).toEqual(closed);
  expect(
    await manager.fail(hotButtonsApi.saveRemark, { id, remark_type: 'WorkFinding', description: 'More' }),
  ).toEqual(closed);
  expect(await manager.fail(hotButtonsApi.linkCase, { id, case_ids: [(await addCase(api)).id] })).toEqual(
    closed,
  );
  expect(await newsOf(saved)).toEqual(['is Closed', 'is Completed', 'is In Progress', 'is yours (Normal)']);
});

test('waits for its linked cases and its work order, whose timelines note it for staff alone', async () => {
  const [reported, order] = [await addCase(api), await addOrder(api)];
  const saved = await record({ work_order_id: order.id, action_taken: 'Ordered' });
  const link = { id: saved.id, case_ids: [reported.id] };
  await manager.call(hotButtonsApi.linkCase, link);
  await manager.call(hotButtonsApi.linkCase, link);
  await move(saved, 'In Progress');
  expect(await read(saved)).toMatchObject({
    case_count: 1,
    cases: [{ status: reported.status }],
    work_order: { order_status: 'Issued' },
  });

  const notes = [
    `Hot-button case ${saved.case_number} is In Progress`,
    `Linked to hot-button case ${saved.case_number}`,
  ];
  expect(actionsOf(await officer.call(casesApi.get, reported)).slice(0, 2)).toEqual(notes);
  expect(actionsOf(await officer.call(ordersApi.get, order)).slice(0, 2)).toEqual(notes);
  expect(JSON.stringify(await api.as('supplier').call(ordersApi.get, order))).not.toContain(
    saved.case_number,
  );

  const { client } = await addUser(api, { permissions: ['case_hot_button:read'] });
  expect(await read(saved, client)).toMatchObject({ case_count: 1, cases: [], work_order: null });

  await expect(move(saved, 'Completed')).rejects.toThrow(`${order.order_number} is still open`);
  for (const status of ['Completed', 'Verified'] as const)
    await api.as('admin').call(ordersApi.setStatus, { id: order.id, status });
  expect(actionsOf(await read(saved))[0]).toBe(`${order.order_number} verified`);
  await expect(move(saved, 'Completed')).rejects.toThrow(`${reported.case_number} is still open`);
  await manager.call(hotButtonsApi.linkCase, { ...link, unlink: true });
  await move(saved, 'Completed');
});

test("is overdue from the day after its expiry date on the contract's clock, and its owner is told once for each date", async () => {
  const saved = await record({ user_id: await api.userId('officer'), expiry_date: '2026-04-16' });
  const overdueAt = async (instant: string) => {
    api.clock.set(instant);
    await flagOverdueHotButtons.run(api.precinct.newContext(), {});
    return [
      (await read(saved)).is_overdue,
      (await newsOf(saved)).filter((news) => news === 'is overdue').length,
    ];
  };
  expect(await overdueAt('2026-04-16T15:59:00Z')).toEqual([false, 0]);
  const { overdue } = await officer.call(hotButtonsApi.count, {});
  expect(await overdueAt('2026-04-16T16:00:00Z')).toEqual([true, 1]);
  expect((await officer.call(hotButtonsApi.count, {})).overdue).toBe(overdue + 1);
  expect(await overdueAt('2026-04-18T00:00:00Z')).toEqual([true, 1]);
  await manager.call(hotButtonsApi.update, { ...(await read(saved)), expiry_date: '2026-04-20' });
  expect(await overdueAt('2026-04-19T00:00:00Z')).toEqual([false, 1]);
  expect(await overdueAt('2026-04-21T00:00:00Z')).toEqual([true, 2]);
});

test('the counts keep to the scope, as the list does', async () => {
  await record();
  for (const client of [officer, api.as('zone'), api.as('outsider')])
    expect((await client.call(hotButtonsApi.count, {})).total).toBe(
      (await client.call(hotButtonsApi.list, {})).total,
    );
  expect(await api.as('outsider').call(hotButtonsApi.count, {})).toEqual({
    total: 0,
    open: 0,
    overdue: 0,
    mine: 0,
  });
});

test('deleting one leaves its cases', async () => {
  const [saved, reported] = [
    await record({ service_category_ids: [api.ids.category('Building')] }),
    await addCase(api),
  ];
  await manager.call(hotButtonsApi.linkCase, { id: saved.id, case_ids: [reported.id] });
  expect(await manager.call(hotButtonsApi.delete, { ids: [saved.id] })).toMatchObject({ total: 1 });
  expect((await manager.call(casesApi.get, reported)).id).toBe(reported.id);
});

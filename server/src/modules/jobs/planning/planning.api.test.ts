import { anyOf, type ChartBar, equals, sumMoney } from '@precinct/shared-api';
import { approvalRoutesApi } from '@precinct/shared-api/approvals';
import { invoicesApi } from '@precinct/shared-api/finance';
import {
  calendarApi,
  fmDashboardApi,
  jobActionsApi,
  jobsApi,
  projectsApi,
  schedulesApi,
} from '@precinct/shared-api/jobs';
import { deliveriesApi, orderApprovalsApi, ordersApi } from '@precinct/shared-api/orders';
import {
  addOrder,
  addPlan,
  addProgramme,
  csvFile,
  invoiceInput,
  moveJob,
  refusal,
  statusesOf,
  TODAY,
  usePrecinct,
} from '../../../testing';

const api = usePrecinct();
const officer = api.as('officer');
const orderOf = (id: number) => officer.call(ordersApi.get, { id });
const raise = async (ids: number[]) => (await officer.call(jobActionsApi.raiseOrders, { ids })).orders[0]!.id;

let route: Promise<unknown> | undefined;
/** Every order of the estate waits for the manager from then on. */
const routeToManager = () =>
  (route ??= api.as('manager').call(approvalRoutesApi.create, {
    contract_id: api.ids.contract.harbour,
    document_type: 'Work Order',
    name: 'All',
    levels: [{ role_id: api.ids.role('Contract Manager') }],
  }));

describe('assigning', () => {
  test('takes jobs out of Pending, and is audited for each', async () => {
    const plan = await addPlan(
      api,
      { programme: { supplier_contract_id: null } },
      { end_date: '2026-05-31' },
    );
    const assignees = {
      supplier_id: api.ids.company.brightline,
      staff_in_charge_id: await api.userId('technician'),
    };
    expect(
      await officer.call(jobActionsApi.assign, {
        filter: { maintenance_id: equals(plan.programme.id) },
        ...assignees,
      }),
    ).toMatchObject({ total: 2 });
    expect(await plan.jobs()).toMatchObject([
      { job_status: 'Due', staff_in_charge_name: 'Rahim Yusof' },
      { job_status: 'Planned' },
    ]);
    const entry = await api.db
      .selectFrom('audit_entries')
      .selectAll()
      .where('table_name', '=', 'jobs')
      .where('record_id', '=', plan.id)
      .where('action', '=', 'update')
      .executeTakeFirst();
    expect(entry).toMatchObject({
      before: { supplier_id: null, job_status: 'Pending' },
      after: { ...assignees, job_status: 'Due' },
    });
    await officer.call(jobActionsApi.assign, { runsheet_ids: [plan.id] });
    expect((await plan.jobs())[0]!.job_status).toBe('Pending');
  });

  test('skips the jobs that the person in charge could not open', async () => {
    const [east, west] = [
      await addPlan(api, { property_id: api.ids.property('Harbour East') }),
      await addPlan(api, { property_id: api.ids.property('Harbour West') }),
    ];
    const staff_in_charge_id = await api.userId('zone');
    expect(
      await officer.call(jobActionsApi.assign, { ids: [east.id, west.id], staff_in_charge_id }),
    ).toMatchObject({
      total: 1,
      skipped: [{ id: west.id, reason: expect.stringContaining('do not reach') }],
    });
    expect(await officer.fail(jobActionsApi.assign, { ids: [west.id], staff_in_charge_id })).toEqual(
      refusal(422, 'do not reach'),
    );
  });

  test('can raise their order too', async () => {
    const { ids } = await addPlan(api, { programme: { supplier_contract_id: null } });
    const { orders } = await officer.call(jobActionsApi.assign, {
      ids,
      supplier_id: api.ids.company.brightline,
      generate_order: true,
    });
    expect(await orderOf(orders[0]!.id)).toMatchObject({
      order_status: 'Issued',
      total: '75.00',
      lines: [{ job_id: ids[0] }],
    });
  });

  test('a supplier admin puts one of its own people in charge, and nothing more', async () => {
    const plan = await addPlan(api);
    const { ids } = plan;
    await raise(ids);
    const supplier = api.as('supplier');
    const staff_in_charge_id = await api.userId('technician');
    const people = await supplier.call(jobActionsApi.people, {
      contract_id: api.ids.contract.harbour,
      supplier_id: api.ids.company.brightline,
    });
    expect(new Set(people.items.map(({ detail }) => detail)).size).toBe(1);
    expect(people.items.map(({ id }) => id)).toContain(staff_in_charge_id);

    for (const other of ['rival', 'officer'] as const)
      expect(
        await supplier.fail(jobActionsApi.assign, { ids, staff_in_charge_id: await api.userId(other) }),
      ).toEqual(refusal(422, 'your own company', 'staff_in_charge_id'));
    expect(
      await supplier.fail(jobActionsApi.assign, { ids, staff_in_charge_id, generate_order: true }),
    ).toEqual(refusal(422, 'only the person in charge'));
    expect(await api.as('technician').fail(jobActionsApi.assign, { ids, staff_in_charge_id })).toEqual(
      refusal(422, 'You may not assign'),
    );
    expect((await plan.jobs())[0]).toMatchObject({ staff_in_charge_id: null });

    await supplier.call(jobActionsApi.assign, { ids, staff_in_charge_id });
    expect((await plan.jobs())[0]).toMatchObject({
      job_status: 'Due',
      supplier_id: api.ids.company.brightline,
      staff_in_charge_id,
    });
  });

  test("refuses another supplier's person, and jobs of two contracts", async () => {
    const { ids } = await addPlan(api);
    const input = {
      ids,
      supplier_id: api.ids.company.brightline,
      staff_in_charge_id: await api.userId('rival'),
    };
    expect(await officer.fail(jobActionsApi.assign, input)).toEqual(
      refusal(422, 'Choose someone', 'staff_in_charge_id'),
    );
    expect(await officer.fail(jobActionsApi.assign, { filter: { job_status: anyOf(['Planned']) } })).toEqual(
      refusal(422, 'one contract'),
    );
  });
});

test('bulk actions say what they skipped', async () => {
  const plan = await addPlan(api, { assets: 2 });
  const [started, other] = plan.ids as [number, number];
  await moveJob(api, started, 'Started');
  expect(await officer.call(jobActionsApi.reschedule, { ids: plan.ids, planned_date: '2026-04-20' })).toEqual(
    { total: 1, skipped: [{ id: started, reason: 'It is Started' }] },
  );
  expect(
    await officer.fail(jobActionsApi.reschedule, { ids: [other], days: 9, direction: 'Earlier' }),
  ).toEqual(refusal(422, 'in the past'));
  expect(
    await officer.call(jobActionsApi.clone, { ids: plan.ids, planned_date: '2026-04-20' }),
  ).toMatchObject({ total: 1, skipped: [{ id: other }] });
  expect(await officer.call(jobActionsApi.delete, { ids: plan.ids })).toMatchObject({
    total: 1,
    skipped: [{ id: started }],
  });
  expect(await officer.fail(jobActionsApi.setStatus, { ids: [started], job_status: 'Cancelled' })).toEqual(
    refusal(422, 'Give a reason'),
  );
  expect(await plan.jobs()).toMatchObject([{ id: started }, { origin: 'Clone', planned_date: '2026-04-20' }]);
});

test("a project's jobs are imported only within its period", async () => {
  const { key, equipment } = await addProgramme(api);
  const { id: project_id } = await officer.call(projectsApi.create, {
    ...key,
    code: 'P-1',
    name: 'Relamp',
    start_date: '2026-04-20',
    end_date: '2026-04-24',
    supplier_contract_id: api.ids.supplierContract('HBS-FM-BRI'),
  });
  const rows = [19, 24, 25].map((day) => `${equipment[0]!.equipment_tag},2026-04-${day}`);
  const file_import = csvFile(['Tag,Planned', ...rows].join('\n'));
  expect(
    await officer.call(projectsApi.import.run, { ...key, project_id, file_import, skip_bad_rows: true }),
  ).toMatchObject({ created: 1, problems: [{ line: 2 }, { line: 4 }] });
});

describe('a preventive order', () => {
  test('has a line for each job, follows them, and bills only those that are verified', async () => {
    const plan = await addProgramme(api, { assets: 2 });
    await plan.addAsset(api.ids.property('Blk 22 Lighthouse Avenue'));
    await plan.schedule();
    await plan.generate();
    const ids = (await plan.jobs()).map(({ id }) => id);
    expect((await officer.call(jobActionsApi.checkOrders, { ids })).orders).toMatchObject([
      { location: 'Harbour West', job_count: 3, total: '225.00' },
    ]);
    const id = await raise(ids);
    expect(await orderOf(id)).toMatchObject({
      order_type: 'Preventive',
      order_status: 'Issued',
      total: '225.00',
      has_jobs: true,
      complete_by: null,
    });
    expect(await officer.fail(jobActionsApi.delete, { ids })).toEqual(refusal(422, 'on a work order'));

    await moveJob(api, ids[0]!, 'Started', 'technician');
    expect((await orderOf(id)).order_status).toBe('In Progress');
    const line_items = [{ order_item_id: (await orderOf(id)).lines[0]!.id, delivered_quantity: '1' }];
    expect(await officer.fail(deliveriesApi.create, { order_id: id, line_items })).toEqual(
      refusal(422, 'Only verifying a job'),
    );
    await officer.call(jobActionsApi.setStatus, { order_id: id, ids, job_status: 'Completed' });
    expect((await orderOf(id)).order_status).toBe('Completed');
    await moveJob(api, ids[2]!, 'Started');
    expect((await orderOf(id)).order_status).toBe('In Progress');
    await moveJob(api, ids[2]!, 'Cancelled');
    await officer.call(jobActionsApi.setStatus, { order_id: id, filter: {}, job_status: 'Verified' });

    const verified = await officer.call(ordersApi.setStatus, { id, status: 'Verified' });
    expect(verified.lines.map(({ qty_delivered }) => qty_delivered)).toEqual(['1.000', '1.000', '0.000']);
    expect(await api.as('finance').fail(invoicesApi.create, invoiceInput(verified))).toEqual(
      refusal(422, 'only 0 delivered'),
    );
    expect(
      await api
        .as('finance')
        .call(invoicesApi.create, invoiceInput({ ...verified, lines: verified.lines.slice(0, 2) })),
    ).toMatchObject({ amount: '150.00' });
  });

  test('takes a job once, when two are raised at once', async () => {
    const { ids } = await addPlan(api);
    expect(await statusesOf([1, 2].map(() => officer.send(jobActionsApi.raiseOrders, { ids })))).toEqual([
      200, 422,
    ]);
  });

  test('frees its jobs when it is cancelled, and one that is verified already is delivered by the next', async () => {
    const { id, ids } = await addPlan(api);
    const first = await raise(ids);
    await officer.call(ordersApi.cancel, { id: first, remark: 'Wrong month' });
    for (const status of ['Completed', 'Verified'] as const) await moveJob(api, id, status);
    expect(await orderOf(await raise(ids))).toMatchObject({
      order_status: 'Completed',
      lines: [{ qty_delivered: '1.000' }],
    });
    expect((await orderOf(first)).lines).toMatchObject([{ qty_delivered: '0.000' }]);
  });

  test('is raised with the jobs when generating asks for it', async () => {
    const plan = await addProgramme(api, { assets: 2 });
    await plan.schedule();
    const { orders } = await officer.call(schedulesApi.generate, { ...plan.key, raise_work_order: true });
    expect((await officer.call(jobsApi.ofOrder, { order_id: orders[0]!.id })).total).toBe(2);
  });

  test('takes more jobs by a variation, and lets them go if that is rejected', async () => {
    const plan = await addPlan(api, { assets: 3 });
    const work_order_id = await raise([plan.id]);
    await officer.call(jobActionsApi.addToOrder, { work_order_id, ids: [plan.ids[1]!] });
    expect((await orderOf(work_order_id)).total).toBe('150.00');

    await routeToManager();
    await officer.call(jobActionsApi.addToOrder, { work_order_id, ids: [plan.ids[2]!] });
    expect((await plan.jobs())[2]!.order_id).toBe(work_order_id);
    await api.as('manager').call(orderApprovalsApi.decide, {
      order_id: work_order_id,
      decision: 'Rejected',
      remark: 'Next month',
    });
    expect([(await plan.jobs())[2]!.order_id, (await orderOf(work_order_id)).total]).toEqual([
      null,
      '150.00',
    ]);
  });

  test('waits for a job that a variation adds, and keeps the delivery of one that is verified', async () => {
    await routeToManager();
    const plan = await addPlan(api, { assets: 2 });
    const order_id = await raise([plan.id]);
    const approve = () =>
      api.as('manager').call(orderApprovalsApi.decide, { order_id, decision: 'Approved' });
    await approve();
    await officer.call(jobActionsApi.addToOrder, { work_order_id: order_id, ids: [plan.ids[1]!] });
    for (const status of ['Completed', 'Verified'] as const) await moveJob(api, plan.id, status);
    await approve();
    expect(await orderOf(order_id)).toMatchObject({ order_status: 'In Progress', total: '150.00' });
    expect(await officer.fail(deliveriesApi.delete, { order_id, filter: {} })).toEqual(
      refusal(422, 'not logged by hand'),
    );
  });
});

test('a rejected emergency is varied below what completing it assumed, but not below what was logged', async () => {
  await routeToManager();
  async function halve(isLogged: boolean) {
    const line = { sor_item_id: api.ids.rate('EL-001'), quantity: '10' };
    const { id, lines } = await addOrder(api, { is_emergency: true, lines: [line] });
    const line_items = [{ order_item_id: lines[0]!.id, delivered_quantity: '10' }];
    if (isLogged) await officer.call(deliveriesApi.create, { order_id: id, line_items });
    await officer.call(ordersApi.setStatus, { id, status: 'Completed' });
    await api
      .as('manager')
      .call(orderApprovalsApi.decide, { order_id: id, decision: 'Rejected', remark: 'Too many' });
    return officer.send(ordersApi.vary, {
      id,
      reason: 'Fewer',
      lines: [{ ...line, id: lines[0]!.id, quantity: '5' }],
    });
  }
  expect(await statusesOf([halve(false)])).toEqual([200]);
  expect(await statusesOf([halve(true)])).toEqual([422]);
});

test("the calendar of all contracts names each place's contract", async () => {
  const { propertyItems = [] } = await officer.call(calendarApi.property, {
    date: TODAY,
    search: 'blk 1 anchorage',
  });
  const rows = propertyItems.map(({ name, detail }) => `${name}, ${detail}`);
  expect(rows).toContain('Blk 1 Anchorage Road, Harbourside Estate · Harbour East');
  expect(new Set(rows).size).toBe(rows.length);
});

test.each(['officer', 'zone'])(
  "each of the FM dashboard's figures agrees with its list, for the %s",
  async (person) => {
    const client = api.as(person);
    const charts = await client.call(fmDashboardApi.get, {});
    const figuresOf = (...some: ChartBar[][]) =>
      some
        .flat()
        .flatMap(({ figures }) => figures)
        .filter(({ value }) => Number(value) > 0);
    for (const { filter, value } of figuresOf(charts.job_backlog, charts.completion))
      expect(String((await client.call(jobsApi.list, { filter, limit: 1 })).total)).toBe(value);
    for (const { filter, value } of figuresOf(charts.order_backlog, charts.sla))
      expect(String((await client.call(ordersApi.list, { filter, limit: 1 })).total)).toBe(value);
    for (const { filter, value } of figuresOf(charts.spend))
      expect(
        sumMoney((await client.call(ordersApi.list, { filter, limit: -1 })).items.map(({ total }) => total)),
      ).toBe(value);
    expect(
      Object.values(charts).filter((chart) => figuresOf(chart).length > 0).length,
    ).toBeGreaterThanOrEqual(4);
    expect(charts.spend.at(-1)!.figures[0]!.filter.order_issue_date!.value).toEqual([
      `${TODAY.slice(0, 8)}01`,
      '2026-04-30',
    ]);
  },
);

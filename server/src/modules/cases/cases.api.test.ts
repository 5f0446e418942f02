import { equals } from '@precinct/shared-api';
import {
  caseActionsApi,
  caseClockApi,
  caseFieldsApi,
  caseLookups,
  casesApi,
  caseSettingsApi,
  naturesApi,
  routingRulesApi,
} from '@precinct/shared-api/cases';
import { activityLogsApi } from '@precinct/shared-api/platform';
import {
  addCase,
  addOrder,
  addProperty,
  addUser,
  caseInput,
  emailsTo,
  newAddress,
  NOW,
  refusal,
  usePrecinct,
} from '../../testing';
import { releaseFromCases } from './route-case';
import { sweepCases } from './sweep-cases';

const api = usePrecinct();
const [admin, officer, helpdesk] = [api.as('admin'), api.as('officer'), api.as('helpdesk')];
const MINUTE = 60_000;

const read = (id: number) => admin.call(casesApi.get, { id });
const move = (id: number, status: 'Completed' | 'Closed' | 'Cancelled' | 'On Site', remark?: string) =>
  admin.call(casesApi.setStatus, { id, status, remark });
const sweep = () => sweepCases.run(api.precinct.newContext(), {});
const actionsOf = async (id: number) => (await read(id)).timeline.map(({ action }) => action);
const nature = async (name: string) =>
  (await admin.call(naturesApi.search, { contract_id: api.ids.contract.harbour, search: name })).items[0]!.id;

describe('a new case', () => {
  test('is acknowledged with its number and a private link', async () => {
    const requestor_email = newAddress();
    const { case_number, id } = await addCase(api, { requestor_email });
    expect(await emailsTo(api, requestor_email)).toMatchObject([
      {
        kind: 'Automatic',
        case_id: id,
        subject: expect.stringContaining(case_number),
        text: expect.stringContaining(`/#/tenants?case=${id}.`),
      },
    ]);
  });

  test('takes its category and priority from its nature, and its company from its address', async () => {
    expect(
      await addCase(api, {
        nature_feedback_id: await nature('Exposed wires'),
        requestor_email: 'hui@quaysidebakery.example',
      }),
    ).toMatchObject({
      ...{
        nature_of_feedback: 'Lighting > Exposed wires',
        service_category_name: 'Electrical',
        priority_name: 'Emergency',
      },
      ...{ requestor_company: 'Quayside Bakery', requestor_type: 'Shop tenant' },
    });
  });

  test('goes to the officer of the lowest rule that is on duty, and stays Open without one', async () => {
    const east = {
      property_id: api.ids.property('Blk 1 Anchorage Road'),
      service_category_id: api.ids.category('Plumbing'),
    };
    api.clock.set('2026-04-15T02:00:00Z');
    expect(await addCase(api, east)).toMatchObject({ status: 'Assigned', person_in_charge: 'Farid Ismail' });
    api.clock.set('2026-04-15T15:00:00Z');
    expect(
      await addCase(api, { ...east, property_id: api.ids.property('Blk 22 Lighthouse Avenue') }),
    ).toMatchObject({ person_in_charge: 'Nurul Aisyah' });
    expect(await addCase(api, { property_id: east.property_id })).toMatchObject({
      status: 'Open',
      person_in_charge: null,
    });
  });

  test('is shared out by load, and routed again when its officer leaves', async () => {
    const { id: property_id } = await addProperty(api);
    const contract_id = api.ids.contract.harbour;
    const { id: first, roleId: role_id } = await addUser(api);
    const { id: second } = await addUser(api, { permissions: [] });
    await api.db.insertInto('user_duties').values({ user_id: second, contract_id, role_id }).execute();
    await admin.call(routingRulesApi.create, {
      contract_id,
      property_id,
      role_id,
    });
    const cases = [await addCase(api, { property_id }), await addCase(api, { property_id })];
    expect(cases.map((one) => one.person_in_charge_id)).toEqual([first, second]);

    await api.db.deleteFrom('user_duties').where('user_id', '=', first).execute();
    await releaseFromCases(api.precinct.newContext(), contract_id, first);
    expect(await read(cases[0]!.id)).toMatchObject({ status: 'Assigned', person_in_charge_id: second });
  });

  test('needs the custom fields that its contract requires, each of its kind', async () => {
    const contract_id = api.ids.contract.northgate;
    await admin.call(caseFieldsApi.save, {
      contract_id,
      label: 'Floor area',
      kind: 'Number',
      required: true,
    });
    const place = {
      contract_id,
      property_id: api.ids.property('Northgate Campus', 'northgate'),
      service_category_id: api.ids.category('Electrical', 'northgate'),
    };
    await expect(addCase(api, place)).rejects.toEqual(refusal(422, 'Floor area is required'));
    await expect(addCase(api, { ...place, custom_fields: { floor_area: 'big' } })).rejects.toEqual(
      refusal(422, 'must be a number'),
    );
    expect(await addCase(api, { ...place, custom_fields: { floor_area: '12.50' } })).toMatchObject({
      custom_fields: { floor_area: '12.5' },
    });
  });

  test('is shown the open cases that it may repeat', async () => {
    const { id: property_id } = await addProperty(api);
    const [here, done, theirs] = [
      await addCase(api, { property_id }),
      await addCase(api, { property_id }),
      await addCase(api, { requestor_phone: '+65 9555 0177' }),
    ];
    await move(done.id, 'Completed');
    const { items } = await helpdesk.call(caseLookups.similar, {
      contract_id: here.contract_id,
      property_id,
      requestor_phone: '95550177',
    });
    expect(items.map(({ id }) => id).sort()).toEqual([here.id, theirs.id].sort());
    expect(await helpdesk.call(casesApi.list, { caller: '+6595550177' })).toMatchObject({
      items: [{ id: theirs.id }],
    });
    expect(await helpdesk.call(casesApi.list, { caller: 'anonymous' })).toMatchObject({ total: 0 });
  });
});

describe('its statuses', () => {
  test('skip forward and never back, and stamp the time that is entered', async () => {
    const { id } = await addCase(api);
    api.clock.advance(60 * MINUTE);
    const time_stamp = new Date(Date.parse(NOW) + 20 * MINUTE).toISOString();
    expect(
      await officer.call(caseActionsApi.logStatus, { work_item_id: id, status: 'On Site', time_stamp }),
    ).toMatchObject({ responded_at: time_stamp, attended_at: time_stamp });
    await expect(officer.call(casesApi.setStatus, { id, status: 'PIC Acknowledged' })).rejects.toEqual(
      refusal(422, 'On Site cannot become'),
    );
    await expect(
      officer.call(caseActionsApi.logStatus, { work_item_id: id, status: 'Completed', time_stamp: NOW }),
    ).rejects.toEqual(refusal(422, 'before its last step'));
  });

  test('a closed case is amended only with the allowance', async () => {
    const { id } = await addCase(api);
    await move(id, 'Completed');
    const closed = await move(id, 'Closed');
    const edit = { ...caseInput(api), id, version: closed.version, other_locations: 'Level 4' };
    const entry = { work_item_type: 'cases', work_item_id: id, action: 'Called back' };
    await expect(officer.call(casesApi.update, edit)).rejects.toEqual(refusal(422, 'may not amend'));
    await expect(officer.call(activityLogsApi.create, entry)).rejects.toEqual(refusal(422, 'may not amend'));
    expect(await api.as('manager').call(casesApi.update, edit)).toMatchObject({
      status: 'Closed',
      other_locations: 'Level 4',
    });
    expect(await admin.call(casesApi.list, { view: 'opening', filter: { id: equals(id) } })).toMatchObject({
      total: 0,
    });
  });

  test('a case that stands as done is closed after the days that its contract sets', async () => {
    const contract_id = api.ids.contract.lifts;
    await admin.call(caseSettingsApi.save, {
      contract_id,
      warn_percent: 80,
      reminder_hours: 24,
      auto_close_days: 3,
    });
    const { id } = await addCase(api, {
      contract_id,
      property_id: api.ids.property('Harbour West', 'lifts'),
      service_category_id: api.ids.category('Lifts', 'lifts'),
    });
    await move(id, 'Completed');
    for (const [minutes, status] of [
      [3 * 24 * 60 - 1, 'Completed'],
      [1, 'Closed'],
    ] as const) {
      api.clock.advance(minutes * MINUTE);
      await sweep();
      expect(await read(id)).toMatchObject({ status });
    }
  });

  test('escalating hands it over, mails those named, and applies a new nature', async () => {
    const [{ id }, to] = [await addCase(api), newAddress()];
    const draft = await helpdesk.call(caseActionsApi.escalationDraft, { id });
    const escalation = {
      ...draft,
      work_item_id: id,
      to: [to],
      person_in_charge_id: await api.userId('manager'),
      nature_feedback_id: await nature('Leak'),
    };
    expect(await helpdesk.call(caseActionsApi.escalate, escalation)).toMatchObject({
      ...{
        status: 'In Progress',
        person_in_charge: 'Marcus Teo',
        priority_name: 'Urgent',
        escalated_to: `Marcus Teo, ${to}`,
      },
    });
    expect(await emailsTo(api, to)).toMatchObject([
      { case_id: id, text: expect.stringContaining('The corridor is dark') },
    ]);
  });
});

describe('duplicates', () => {
  test('worked example, Cases: three follow their parent to Completed, and each requestor is told once', async () => {
    const [first, second, third] = [newAddress(), newAddress(), newAddress()];
    const parent = await addCase(api, { requestor_email: first });
    const ids = [];
    for (const requestor_email of [second, third, third])
      ids.push((await addCase(api, { requestor_email })).id);
    await helpdesk.call(caseActionsApi.link, { ids, parent_case_id: parent.id });

    await move(parent.id, 'Completed');
    await move(parent.id, 'Closed');
    for (const id of ids)
      expect(await read(id)).toMatchObject({ status: 'Closed', completed_at: expect.any(String) });
    for (const address of [first, second, third])
      expect(
        (await emailsTo(api, address)).filter(({ subject }) => subject.includes('is done')),
      ).toHaveLength(1);
  });

  test('have no moves or orders of their own until they are unlinked, and never form a chain', async () => {
    const [top, middle] = [await addCase(api), await addCase(api)];
    const low = await addCase(api, { parent_case_id: middle.id });
    await expect(move(low.id, 'Completed')).rejects.toEqual(refusal(422, 'follows its parent'));
    await expect(addOrder(api, { case_id: low.id })).rejects.toEqual(refusal(422, 'follows its parent'));
    await expect(
      admin.call(caseActionsApi.link, { ids: [middle.id], parent_case_id: low.id }),
    ).rejects.toEqual(refusal(422, 'is a duplicate itself'));

    await admin.call(caseActionsApi.link, { ids: [middle.id], parent_case_id: top.id });
    await addOrder(api, { case_id: top.id });
    expect(await read(low.id)).toMatchObject({ parent_case_id: top.id, status: 'RWO Issued' });
    await admin.call(caseActionsApi.link, { ids: [low.id] });
    expect(await read(low.id)).toMatchObject({ parent_case_id: null, status: 'In Progress' });
  });
});

describe('the SLA clock', () => {
  const emergency = () =>
    addCase(api, { priority_name: 'Emergency', service_category_id: api.ids.category('Electrical') });
  const told = async (caseNumber: string) =>
    (
      await api.db
        .selectFrom('portal_notifications')
        .select('title')
        .where('user_id', '=', await api.userId('officer'))
        .where('title', 'like', `${caseNumber}%`)
        .orderBy('id')
        .execute()
    ).map(({ title }) => title.split(' ').slice(1, 3).join(' '));

  test('flags a case before it breaches and when it does, once each', async () => {
    const { id, case_number, due_at, reported_at, version } = await emergency();
    const allowed = Date.parse(due_at!) - Date.parse(reported_at);
    for (const [share, sla_state] of [
      [0.7, 'Running'],
      [0.85, 'At risk'],
      [0.9, 'At risk'],
      [1.1, 'Breached'],
      [1.2, 'Breached'],
    ] as const) {
      api.clock.set(Date.parse(reported_at) + allowed * share);
      await sweep();
      expect(await read(id)).toMatchObject({ sla_state, version });
    }
    expect(await told(case_number)).toEqual(['is yours', 'is due', 'missed its']);
  });

  test('stands still in a pause, which moves the targets', async () => {
    const { id, complete_by } = await emergency();
    api.clock.advance(5 * MINUTE);
    await officer.call(caseClockApi.pause, { id, reason: 'Nobody is at home' });
    api.clock.advance(600 * MINUTE);
    await sweep();
    expect(await read(id)).toMatchObject({ sla_state: 'Paused', due_at: null });
    const { targets, pauses } = await officer.call(caseClockApi.resume, { id });
    expect(pauses).toMatchObject([{ reason: 'Nobody is at home', resumed_at: expect.any(String) }]);
    expect(targets.at(-1)).toMatchObject({
      status: 'Running',
      minutes_used: 5,
      due: new Date(Date.parse(complete_by!) + 600 * MINUTE).toISOString(),
    });
    expect((await actionsOf(id)).join()).not.toContain('target');
  });

  test('names the holidays that it passes over, and is set again by a new priority', async () => {
    api.clock.set('2026-04-30T08:00:00Z');
    const { id, version, complete_by } = await addCase(api, { priority_name: 'Normal' });
    expect(await officer.call(caseClockApi.get, { id })).toMatchObject({
      holidays: [{ date: '2026-05-01', name: 'Labour Day' }],
    });
    const urgent = await officer.call(casesApi.update, {
      ...caseInput(api),
      id,
      version,
      priority_name: 'Emergency',
    });
    expect(Date.parse(urgent.complete_by!)).toBeLessThan(Date.parse(complete_by!));
    expect(await officer.call(caseClockApi.get, { id })).toMatchObject({ holidays: [] });
  });
});

import {
  checklistEntriesApi,
  contractSettingsApi,
  propertiesApi,
  ratesApi,
} from '@precinct/shared-api/contracts';
import {
  issuesApi,
  jobActionsApi,
  jobChecklistsApi,
  jobsApi,
  workFindingsApi,
} from '@precinct/shared-api/jobs';
import { ordersApi } from '@precinct/shared-api/orders';
import { remarksApi } from '@precinct/shared-api/platform';
import { signature } from '../../../demo/pictures';
import {
  addChecklist,
  addPlan,
  addUser,
  moveJob,
  NOW,
  orderInput,
  photo,
  type ProgrammeOptions,
  refusal,
  usePrecinct,
} from '../../../testing';
import { pagesOf } from '../../../testing/read-pdf';

const api = usePrecinct();
const [officer, technician] = [api.as('officer'), api.as('technician')];
const read = (id: number) => officer.call(jobsApi.get, { id });
const complete = (id: number) => ({ id, job_status: 'Completed' }) as const;

const entries: ProgrammeOptions['entries'] = [
  { label: 'Guard is fitted', kind: 'Yes/No' },
  { label: 'Current', kind: 'Number', min_value: '6', max_value: '11', unit: 'A' },
  { label: 'Belt', kind: 'Choice', choices: ['Good', 'Torn'], failing_choices: ['Torn'], required: false },
  { label: 'Nameplate', kind: 'Photo' },
];

async function jobWith(rate: ProgrammeOptions['rate'] = {}) {
  const plan = await addPlan(api, { entries, rate });
  const ids = (await read(plan.id)).checklist!.content_checklist.map(({ id }) => id) as [
    number,
    number,
    number,
    number,
  ];
  const answer = (at: number, value: string | null) =>
    technician.call(jobChecklistsApi.answer, { job_id: plan.id, entries: [{ id: ids[at]!, value }] });
  return { ...plan, job_id: plan.id, entryIds: ids, answer };
}

describe('a checklist', () => {
  test('is scored on the entries that can fail, with its limits counting as passes', async () => {
    const { id, answer } = await jobWith();
    await answer(0, 'N/A');
    expect(await answer(1, '11.000')).toMatchObject({
      passed: 1,
      failed: 0,
      answered: 2,
      missing: 1,
      score: '100.00',
    });
    expect(await answer(2, 'Torn')).toMatchObject({ passed: 1, failed: 1, score: '50.00' });
    expect((await read(id)).score).toBe('50.00');
  });

  test('refuses an answer that does not suit, and saves none of those sent with it', async () => {
    const { job_id, entryIds } = await jobWith();
    const sent = [
      { id: entryIds[0], value: 'Yes' },
      { id: entryIds[1], value: '7,5' },
    ];
    expect(await technician.fail(jobChecklistsApi.answer, { job_id, entries: sent })).toEqual(
      refusal(422, 'takes a number', 'entries.1.value'),
    );
    expect(await technician.call(jobChecklistsApi.score, { id: job_id })).toMatchObject({ answered: 0 });
  });

  test("stays as it was when the job was made, and so do the rate's flags", async () => {
    const { id, rate } = await jobWith();
    const admin = api.as('admin');
    const [entry] = (await admin.call(checklistEntriesApi.list, { sortColumn: 'id', sortDirection: 'desc' }))
      .items;
    await admin.call(checklistEntriesApi.update, { ...entry!, label: 'Changed' });
    await admin.call(ratesApi.update, { ...rate, number_of_required_signature: 3 });
    expect((await read(id)).checklist!.content_checklist.at(-1)!.label).toBe('Nameplate');
    expect((await technician.call(jobsApi.move, complete(id))).job_status).toBe('Completed');
  });

  test('is locked by completion for a technician, and by endorsement for all', async () => {
    const { id, job_id, entryIds } = await jobWith();
    const input = { job_id, entries: [{ id: entryIds[0], value: 'Yes' }] };
    await technician.call(jobsApi.move, complete(id));
    expect(await technician.fail(jobChecklistsApi.answer, input)).toEqual(
      refusal(422, 'completed or verified'),
    );
    await officer.call(jobChecklistsApi.answer, input);
    await api.as('supplier').call(jobChecklistsApi.endorse, { id });
    expect(await officer.fail(jobChecklistsApi.answer, input)).toEqual(refusal(422, 'endorsed'));
    expect(await moveJob(api, id, 'Started')).toMatchObject({
      endorsed_at: null,
      locks: { checklist: null },
    });
  });
});

describe("the rate's flags:", () => {
  test('two signatures are needed, and one is refused, saying so', async () => {
    const { id } = await addPlan(api, { rate: { number_of_required_signature: 2 } });
    const sign = (description: string) =>
      technician.call(jobsApi.saveRemark, { id, remark_type: 'Signature', description, photos: [photo()] });
    await sign('Rahim');
    await sign('RAHIM');
    expect(await technician.fail(jobsApi.move, complete(id))).toEqual(
      refusal(422, 'needs 2 signatures, and has 1'),
    );
    expect(await officer.fail(jobActionsApi.setStatus, { ids: [id], job_status: 'Completed' })).toEqual(
      refusal(422, 'needs 2 signatures'),
    );
    expect(
      await technician.fail(jobsApi.saveRemark, { id, remark_type: 'Signature', description: 'Hamid' }),
    ).toEqual(refusal(422, 'Add the picture'));
    await sign('Hamid');
    expect((await technician.call(jobsApi.move, complete(id))).job_status).toBe('Completed');
  });

  test('both checklists can be mandatory, and filling in at once can be forbidden', async () => {
    const pre_condition_checklist_template_id = await addChecklist(api, [
      { label: 'Isolated', kind: 'Yes/No' },
    ]);
    const { id, job_id, answer, entryIds } = await jobWith({
      ...{ pre_condition_checklist_template_id, is_pre_condition_checklist_mandatory_complete: true },
      ...{ checklist_mandatory_complete: true, is_allow_auto_fill_checklist_mobile: false },
    });
    expect(await technician.fail(jobsApi.move, { id, job_status: 'Started' })).toEqual(
      refusal(422, 'pre-condition checklist first'),
    );
    expect(await technician.fail(jobChecklistsApi.answerPreCondition, { job_id, auto_fill: true })).toEqual(
      refusal(422, 'filled in at once'),
    );
    await technician.call(jobChecklistsApi.answerPreCondition, {
      job_id,
      entries: [{ id: (await read(id)).pre_condition!.content_checklist[0]!.id, value: 'Yes' }],
    });
    await technician.call(jobsApi.move, { id, job_status: 'Started' });
    await answer(0, 'Yes');
    await answer(1, '8');
    expect(await technician.fail(jobsApi.move, complete(id))).toEqual(refusal(422, '1 required entry to go'));
    await technician.call(jobChecklistsApi.saveEvidence, { id: entryIds[3], job_id, photos: [photo()] });
    expect((await technician.call(jobsApi.move, complete(id))).job_status).toBe('Completed');
  });

  test('filling in at once leaves what is answered', async () => {
    const { job_id, answer } = await jobWith();
    await answer(0, 'No');
    expect(await technician.call(jobChecklistsApi.answer, { job_id, auto_fill: true })).toMatchObject({
      answered: 1,
      failed: 1,
    });
  });

  test.each([true, false])('ending work and entering times are allowed: %s', async (isOn) => {
    const { id } = await addPlan(api, { rate: { is_allow_job_end: isOn, is_allow_time_manual: isOn } });
    const started = await technician.send(jobsApi.move, {
      id,
      job_status: 'Started',
      at: '2026-04-15T08:30',
    });
    if (!isOn) await technician.call(jobsApi.move, { id, job_status: 'Started' });
    const ended = await technician.send(jobsApi.move, { id, job_status: 'End' });
    expect([started.statusCode, ended.statusCode]).toEqual(isOn ? [200, 200] : [422, 422]);
    expect((await read(id)).started_at).toBe(isOn ? '2026-04-15T00:30:00.000Z' : NOW);
  });

  test('work that ended in time is not late, though its paperwork is', async () => {
    const { id } = await addPlan(api, { rate: { is_allow_job_end: true } });
    for (const status of ['Started', 'End'] as const) await moveJob(api, id, status, 'technician');
    api.clock.set('2026-04-25T02:00:00Z');
    expect(await moveJob(api, id, 'Completed', 'technician')).toMatchObject({ is_late: false });
  });

  test('the geo-fence takes a position near the place, or a verifier with a remark', async () => {
    const { ids, equipment } = await addPlan(api, {
      assets: 2,
      rate: { geo_fencing_applicable_states: ['Started'] },
    });
    const { latitude, longitude } = await officer.call(propertiesApi.get, {
      contract_id: api.ids.contract.harbour,
      id: equipment[0]!.property_id,
    });
    const start = (id: number, north?: number) =>
      ({
        id,
        job_status: 'Started',
        remark: 'No signal',
        ...(north && { latitude: latitude! + north, longitude }),
      }) as const;
    expect(await technician.fail(jobsApi.move, start(ids[0]!))).toEqual(refusal(422, 'share your position'));
    expect(await technician.fail(jobsApi.move, start(ids[0]!, 0.002))).toEqual(
      refusal(422, 'You are 222 m from Blk 21'),
    );
    expect((await technician.call(jobsApi.move, start(ids[0]!, 0.001))).timeline[0]!.action).toBe(
      'Started, 111 m from Blk 21 Lighthouse Avenue',
    );
    expect((await officer.call(jobsApi.move, start(ids[1]!))).timeline[0]!.action).toContain(
      'outside the geo-fence',
    );
  });

  test.each([true, false])('follow-ups can change after completion: %s', async (isOn) => {
    const { id, job_id, entryIds } = await jobWith({
      is_allow_editing_of_follow_up_after_job_completion: isOn,
    });
    const followUp = await technician.call(jobChecklistsApi.saveFollowUp, {
      id: entryIds[0],
      job_id,
      description: 'Loose',
    });
    await technician.call(jobsApi.move, complete(id));
    const edited = await technician.send(jobChecklistsApi.saveFollowUp, {
      id: entryIds[0],
      job_id,
      remark_id: followUp.id,
      description: 'Tightened',
    });
    expect([edited.statusCode, (await technician.send(remarksApi.delete, followUp)).statusCode]).toEqual(
      isOn ? [200, 200] : [422, 422],
    );
  });

  test("presets lead an action's words, and an issue's action can have its own time", async () => {
    const { id, answer } = await jobWith({
      preset_actions: ['Oiled'],
      is_allow_user_to_enter_timestamp_for_issue_action_taken: true,
    });
    const action = {
      remark_type: 'JobActionTaken',
      preset_actions: ['Oiled'],
      description: 'Twice',
    } as const;
    await technician.call(jobsApi.saveRemark, { id, ...action, preset_actions: ['Oiled'] });
    expect(await technician.fail(jobsApi.saveRemark, { id, ...action, preset_actions: ['Painted'] })).toEqual(
      refusal(422, 'preset actions'),
    );
    await answer(0, 'No');
    const { action_taken, issues } = await read(id);
    expect(action_taken).toMatchObject([{ description: 'Oiled\nTwice' }]);
    await technician.call(issuesApi.saveRemark, {
      id: issues[0]!.id,
      description: 'Fitted',
      time_stamp: '2026-04-15T09:00',
    });
    expect(await officer.call(issuesApi.get, issues[0]!)).toMatchObject({
      action_taken: [{ time_stamp: '2026-04-15T01:00:00.000Z' }],
      camera_only: true,
    });
  });

  test('an open issue drafts a corrective order when the job is completed, which the supplier does not see', async () => {
    const { id, answer } = await jobWith({ is_allow_auto_creating_cwo_from_jobs_issues: true });
    await answer(0, 'No');
    const [issue] = (await technician.call(jobsApi.move, complete(id))).issues;
    const { order_id, status } = await officer.call(issuesApi.get, issue!);
    expect([status, (await technician.call(issuesApi.get, issue!)).order_id]).toEqual(['In Progress', null]);
    const draft = await officer.call(ordersApi.get, { id: order_id! });
    expect(draft).toMatchObject({
      order_type: 'Corrective',
      order_status: 'Draft',
      description: 'Guard is fitted: No',
    });
    expect(await officer.fail(ordersApi.submit, draft)).toEqual(refusal(422, 'at least one line'));
    await officer.call(ordersApi.delete, { ids: [draft.id] });
    expect((await officer.call(issuesApi.get, issue!)).status).toBe('Open');
  });
});

describe('an issue', () => {
  test('is raised once by a failing answer, and taken back by a correction until someone acts on it', async () => {
    const { id, answer } = await jobWith();
    await answer(1, '12');
    await answer(1, '13');
    expect((await read(id)).issues).toMatchObject([
      { status: 'Open', description: 'Current: 13 A (should be at least 6 and at most 11)' },
    ]);
    await answer(1, '8');
    expect((await read(id)).issues).toEqual([]);
    await answer(1, '14');
    await technician.call(issuesApi.update, { id: (await read(id)).issues[0]!.id, status: 'In Progress' });
    await answer(1, '8');
    expect((await read(id)).issues).toHaveLength(1);
  });

  test('follows its corrective order, of which it has one at a time', async () => {
    const { id } = await addPlan(api);
    await technician.call(workFindingsApi.save, {
      job_id: id,
      description: 'The bracket is rusty',
      raise_issue: true,
      priority: 'Urgent',
      photos: [photo()],
    });
    const issue_id = (await read(id)).issues[0]!.id;
    const issue = () => officer.call(issuesApi.get, { id: issue_id });
    const input = { ...orderInput(api), issue_id };
    const first = await officer.call(issuesApi.createOrder, input);
    expect(await issue()).toMatchObject({
      status: 'In Progress',
      priority: 'Urgent',
      order_number: first.order_number,
      evidence: [{ photos: [{}] }],
    });
    expect(await officer.fail(issuesApi.createOrder, input)).toEqual(refusal(422, 'has an order already'));
    expect(
      await officer.fail(issuesApi.update, { id: issue_id, status: 'Closed', description: 'No' }),
    ).toEqual(refusal(422, 'still open'));
    expect((await officer.call(workFindingsApi.list, { order_id: first.id })).total).toBe(1);

    await officer.call(ordersApi.cancel, { id: first.id, remark: 'Wrong supplier' });
    expect((await issue()).status).toBe('Open');
    const second = await officer.call(issuesApi.createOrder, input);
    for (const status of ['Completed', 'Verified'] as const)
      await officer.call(ordersApi.setStatus, { id: second.id, status });
    expect(await issue()).toMatchObject({ status: 'Resolved', resolved_at: NOW });
  });
});

test('a supplier starts only a job that is due, and neither verifies nor plans', async () => {
  const { ids } = await addPlan(api, {}, { end_date: '2026-05-31' });
  const supplier = api.as('supplier');
  expect(await supplier.fail(jobsApi.move, { id: ids[1]!, job_status: 'Started' })).toEqual(
    refusal(422, "estate's staff"),
  );
  expect(await supplier.fail(jobActionsApi.reschedule, { ids, days: 1 })).toEqual(
    refusal(422, "estate's staff"),
  );
  expect((await supplier.call(jobsApi.move, complete(ids[0]!))).moves).toEqual([]);
  const { client } = await addUser(api, { permissions: ['job_list:read', 'job_list:update'] });
  expect(await client.fail(jobsApi.move, { id: ids[0]!, job_status: 'Verified' })).toEqual(
    refusal(422, 'may not verify a job'),
  );
});

test('the soft-FM permission reaches jobs on places, and none on equipment', async () => {
  const { client } = await addUser(api, { permissions: ['joblist_soft_fm:read'] });
  const { items } = await client.call(jobsApi.list, { limit: -1 });
  expect(new Set(items.map(({ equipment_id }) => equipment_id))).toEqual(new Set([null]));
});

test('a report has the photos that can be read, and names those that cannot', async () => {
  const { id, job_id, entryIds } = await jobWith();
  await technician.call(jobChecklistsApi.saveEvidence, {
    id: entryIds[3],
    job_id,
    photos: [await signature(), photo('damaged.png')],
  });
  const imagesIn = async (type: 'full' | 'summary') =>
    (await officer.download(jobsApi.report, { id, type })).toString('latin1').match(/\/Subtype \/Image/g)
      ?.length ?? 0;
  expect([await imagesIn('full'), await imagesIn('summary')]).toEqual([1, 0]);
  expect(
    pagesOf(await officer.download(jobActionsApi.massPrint, { ids: [id, (await addPlan(api)).id] })),
  ).toBe(2);
});

test("a contract's settings lock each part of a job by its status", async () => {
  const { id, job_id, answer, entryIds } = await jobWith();
  await answer(0, 'No');
  const manager = api.as('manager');
  const settings = await manager.call(contractSettingsApi.get, { contract_id: api.ids.contract.harbour });
  await manager.call(contractSettingsApi.saveMaintenance, {
    ...settings,
    job_editable_statuses: ['Started'],
    checklist_editable_statuses: ['Started'],
    issue_editable_statuses: ['Started'],
  });
  const issue = (await read(id)).issues[0]!;
  const statuses = async () => [
    (await officer.send(jobsApi.saveRemark, { id, remark_type: 'JobActionTaken', description: 'Looked' }))
      .statusCode,
    (await officer.send(jobChecklistsApi.answer, { job_id, entries: [{ id: entryIds[1], value: '8' }] }))
      .statusCode,
    (await officer.send(issuesApi.saveRemark, { id: issue.id, description: 'Looked' })).statusCode,
  ];
  expect(await statuses()).toEqual([422, 422, 422]);
  await moveJob(api, id, 'Started');
  expect(await statuses()).toEqual([200, 200, 200]);
});

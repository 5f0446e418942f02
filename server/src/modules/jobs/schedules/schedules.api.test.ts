import { equals } from '@precinct/shared-api';
import { contractSettingsApi, equipmentApi } from '@precinct/shared-api/contracts';
import {
  assetSchedulesApi,
  calendarApi,
  jobActionsApi,
  jobMapApi,
  jobsApi,
  projectsApi,
  propertySchedulesApi,
  schedulesApi,
} from '@precinct/shared-api/jobs';
import {
  addPlan,
  addProgramme,
  csvFile,
  moveJob,
  refusal,
  TODAY,
  usePrecinct,
  YEARLY,
} from '../../../testing';
import { sweepJobs } from '..';

const api = usePrecinct();
const officer = api.as('officer');
const at = (date: string) => api.clock.set(`${date}T02:00:00Z`);
const sweep = () => sweepJobs.run(api.precinct.newContext(), {});
const statusOf = async (id: number) => (await officer.call(jobsApi.get, { id })).job_status;
const toJune = { end_date: '2026-06-30' };

describe('generating', () => {
  test('monthly from 31 January gives 28 February, 31 March and 30 April', async () => {
    at('2026-01-20');
    const plan = await addPlan(api, {}, { start_date: '2026-01-31', end_date: '2026-04-30' });
    expect(await plan.dates()).toEqual(['2026-01-31', '2026-02-28', '2026-03-31', '2026-04-30']);
  });

  test('three times, two of them at once, gives one job for each asset and occurrence', async () => {
    const plan = await addProgramme(api, { assets: 2 });
    await plan.schedule(toJune);
    const runs = [...(await Promise.all([plan.generate(), plan.generate()])), await plan.generate()];
    expect(runs.map(({ created }) => created).sort()).toEqual([0, 0, 6]);
    const jobs = await plan.jobs();
    expect(new Set(jobs.map(({ job_number }) => job_number)).size).toBe(6);
    expect(jobs.map(({ job_status }) => job_status)).toEqual([
      'Due',
      'Due',
      'Planned',
      'Planned',
      'Planned',
      'Planned',
    ]);
  });

  test('moves off weekends and public holidays, as the preview shows', async () => {
    const rule = {
      start_date: '2026-05-01',
      end_date: '2026-08-01',
      non_working_day: 'Next working day',
    } as const;
    const expected = ['2026-05-04', '2026-06-02', '2026-07-01', '2026-08-03'];
    const plan = await addPlan(api, {}, rule);
    expect(await plan.dates()).toEqual(expected);
    const preview = await officer.call(schedulesApi.preview, { ...plan.key, ...rule });
    expect(preview.dates.map(({ planned_date }) => planned_date)).toEqual(expected);
  });

  test('makes no job that is past its tolerance, none again that was rescheduled, and those of a new asset', async () => {
    const plan = await addPlan(api, {}, { start_date: '2026-02-13', end_date: '2026-05-31' });
    expect(await plan.dates()).toEqual(['2026-04-13', '2026-05-13']);
    await officer.call(jobActionsApi.reschedule, { ids: plan.ids, days: 5 });
    await plan.addAsset();
    await plan.generate();
    expect(await plan.dates()).toEqual(['2026-04-13', '2026-04-18', '2026-05-13', '2026-05-18']);
  });

  test('spreads first dates by place, and leaves jobs Pending without anyone to do them', async () => {
    const plan = await addProgramme(api, { assets: 2, programme: { supplier_contract_id: null } });
    await plan.addAsset(api.ids.property('Blk 22 Lighthouse Avenue'));
    await plan.schedule({ end_date: '2026-04-30', spread_days: 10 });
    await plan.generate();
    expect((await plan.jobs()).map((job) => `${job.planned_date} ${job.job_status}`)).toEqual([
      '2026-04-15 Pending',
      '2026-04-15 Pending',
      '2026-04-20 Pending',
    ]);
  });
});

describe('a schedule', () => {
  test('that changes keeps the jobs with work on them, and redoes the others', async () => {
    const plan = await addPlan(api, {}, toJune);
    await moveJob(api, plan.id, 'Started');
    await officer.call(schedulesApi.update, { ...plan.saved, version: 2, every: 2 });
    expect(await plan.dates()).toEqual(['2026-04-15', '2026-06-15']);
    expect(await officer.fail(schedulesApi.delete, { ...plan.key, ids: [plan.saved.id] })).toEqual(
      refusal(422, 'Work has begun'),
    );
    expect(await plan.dates()).toHaveLength(2);
  });

  test('is deleted with its jobs while nothing has happened', async () => {
    const plan = await addPlan(api, {}, toJune);
    await officer.call(schedulesApi.delete, { ...plan.key, ids: [plan.saved.id] });
    expect(await plan.dates()).toEqual([]);
  });

  test('cannot have an asset that another has then, but is cloned to the next period', async () => {
    const plan = await addPlan(api, {}, toJune);
    const [{ id, equipment_tag }] = plan.equipment as [(typeof plan.equipment)[0]];
    const again = { ...plan.key, start_date: '2026-06-30', end_date: '2026-09-30' };
    expect(await officer.fail(schedulesApi.create, { ...again, equipment_list: [id] })).toEqual(
      refusal(422, `${equipment_tag} is in another schedule`, 'equipment_list'),
    );
    await officer.call(schedulesApi.clone, {
      ...plan.key,
      items: [plan.saved.id],
      start_date: '2026-07-15',
      end_date: '2026-08-31',
    });
    expect((await plan.generate()).created).toBe(2);
  });

  test('is made from the asset list, where those with an upcoming job cannot be selected', async () => {
    const plan = await addProgramme(api, { assets: 2 });
    const [first, second] = plan.equipment.map(({ id }) => id) as [number, number];
    const input = { ...plan.key, start_date: TODAY, ...toJune };
    expect(await officer.call(assetSchedulesApi.schedule, { ...input, ids: [first] })).toMatchObject({
      total: 1,
      created: 3,
    });
    expect(
      await officer.call(assetSchedulesApi.countScheduled, { ...plan.key, ids: [first, second] }),
    ).toEqual({ total: 1 });
    expect(await officer.call(assetSchedulesApi.schedule, { ...input, filter: {} })).toMatchObject({
      total: 1,
      skipped: [{ id: first, reason: 'It has an upcoming job' }],
    });
    await moveJob(api, (await plan.jobs())[0]!.id, 'Completed');
    expect((await officer.call(assetSchedulesApi.list, plan.key)).items).toMatchObject([
      { last_activity: TODAY, upcoming_activity: '2026-05-15', contractor: 'Brightline M&E Services' },
      { last_activity: null, upcoming_activity: TODAY },
    ]);
  });
});

describe('the next job', () => {
  test.each([
    [false, '2027-10-01'],
    [true, '2027-09-29'],
  ])(
    'of a yearly one due 1 October and done 29 September (floating: %s) is on %s',
    async (is_floating, next) => {
      at('2026-09-29');
      const rule = { start_date: '2026-10-01', end_date: '2029-12-31', unit: 'year', is_floating } as const;
      const plan = await addPlan(api, { rate: { auto_renew_job: true } }, rule, '2026-12-31');
      await moveJob(api, plan.id, 'Completed');
      await plan.generate('2027-12-31');
      expect(await plan.dates()).toEqual(['2026-10-01', next]);
    },
  );

  test('is one, when an auto-renewing job is completed, reopened and completed', async () => {
    const plan = await addPlan(api, { rate: { auto_renew_job: true } }, toJune, TODAY);
    for (const status of ['Completed', 'Started', 'Completed'] as const) await moveJob(api, plan.id, status);
    expect(await plan.dates()).toEqual([TODAY, '2026-05-15']);
    expect((await officer.call(jobsApi.get, { id: plan.id })).source.next).toMatchObject({
      planned_date: '2026-05-15',
    });
  });

  test('is not made by a rate that does not renew', async () => {
    const plan = await addPlan(api, {}, toJune, TODAY);
    await moveJob(api, plan.id, 'Completed');
    expect(await plan.dates()).toEqual([TODAY]);
  });

  test('of an imported one is counted from its completion, if the rate says so', async () => {
    const plan = await addProgramme(api, {
      rate: { auto_renew_job: true, last_activity_to_upcoming_activity: true },
      programme: { sor_recurring_mode_id: YEARLY },
    });
    const input = {
      ...plan.key,
      file_import: csvFile(
        `Tag,Programme,Date\n${plan.equipment[0]!.equipment_tag},${plan.programme.name},17/04/2026`,
      ),
    };
    expect(await officer.call(assetSchedulesApi.import.run, input)).toMatchObject({ created: 1 });
    expect(await officer.call(assetSchedulesApi.import.run, input)).toMatchObject({
      created: 0,
      unchanged: 1,
    });
    await moveJob(api, (await plan.jobs())[0]!.id, 'Completed');
    expect(await plan.dates()).toEqual(['2026-04-17', '2027-04-15']);
  });
});

test("an asset's jobs follow it when it is retired, comes back and is replaced", async () => {
  const plan = await addPlan(api, {}, toJune);
  const { id } = plan.equipment[0]!;
  await officer.call(equipmentApi.setStatus, { id, status: 'Retired' });
  expect(await statusOf(plan.id)).toBe('Inactive');
  await officer.call(equipmentApi.setStatus, { id, status: 'Active' });
  expect(await statusOf(plan.id)).toBe('Due');
  const next = await plan.addAsset();
  await officer.call(equipmentApi.replace, { id, replaced_by_id: next.id, replaced_on: TODAY });
  expect((await plan.generate()).created).toBe(0);
  expect((await plan.jobs()).map(({ equipment_id }) => equipment_id)).toEqual([next.id, next.id, next.id]);
});

test('the calendar marks a slot with several jobs as an Overlap, and the map counts what the list has', async () => {
  const plan = await addPlan(api, {}, { unit: 'week', every: 2, end_date: '2026-05-20' });
  const calendar = await officer.call(calendarApi.equipment, { ...plan.key, date: TODAY });
  expect(calendar).toMatchObject({
    total: 1,
    equipmentItems: [{ id: plan.equipment[0]!.id }],
    jobItems: [
      { slot: 0, type: 'Overlap', total: 2, job_status: 'Due' },
      { slot: 1, type: 'Single' },
    ],
  });
  expect(calendar.totals.slice(0, 3)).toEqual([2, 1, 0]);
  const weeks = await officer.call(calendarApi.property, {
    ...plan.key,
    date: TODAY,
    view: 'week',
    search: 'blk 21',
  });
  expect([weeks.slots[0], weeks.jobItems.map(({ slot }) => slot)]).toEqual([
    { from: '2026-04-13', to: '2026-04-19' },
    [0, 2, 4],
  ]);
  expect(
    await officer.call(jobMapApi.get, { filter: { maintenance_id: equals(plan.programme.id) } }),
  ).toMatchObject({
    unplaced: 0,
    pins: [{ name: 'Blk 21 Lighthouse Avenue', total: 3, by_status: { Due: 1, Planned: 2 } }],
  });
});

test('blocks are named in an inspection file by postal code or name, and a project shares its jobs out once', async () => {
  const plan = await addProgramme(api, {
    assets: 0,
    programme: { equipment_group_id: null, property_type: 'Block' },
  });
  const rows = ['092021', 'Blk 2 Anchorage Road', 'Nowhere'].map(
    (place) => `${place},${plan.programme.name},2026-05-05`,
  );
  const file_import = csvFile(['Postal code,Programme,Inspection date', ...rows].join('\n'));
  expect(
    await officer.call(propertySchedulesApi.import.run, { ...plan.key, file_import, skip_bad_rows: true }),
  ).toMatchObject({ created: 2, problems: [{ line: 4 }] });

  const details = {
    code: 'P-1',
    name: 'Relamp',
    start_date: '2026-04-16',
    end_date: '2026-04-20',
    supplier_contract_id: api.ids.supplierContract('HBS-FM-BRI'),
  };
  const { id } = await officer.call(projectsApi.create, { ...plan.key, ...details });
  const input = { id, within: api.ids.property('Harbour West') };
  expect([
    (await officer.call(projectsApi.generate, input)).created,
    (await officer.call(projectsApi.generate, input)).created,
  ]).toEqual([6, 0]);
  expect((await plan.dates()).slice(0, 6)).toEqual([
    '2026-04-16',
    '2026-04-16',
    '2026-04-17',
    '2026-04-17',
    '2026-04-20',
    '2026-04-20',
  ]);
  expect((await officer.call(jobsApi.list, { project_id: id })).total).toBe(6);
  await moveJob(api, (await plan.jobs())[0]!.id, 'Completed');
  expect(await officer.call(projectsApi.get, { id })).toMatchObject({
    status: 'Under Way',
    job_count: 6,
    done_count: 1,
    progress: '16',
  });
});

// These move the clock far on, and with it the demo's own jobs, so they come last.
describe('the sweep', () => {
  test('catches up on any number of days, and leaves a job that was completed late', async () => {
    const { ids } = await addPlan(api, {}, toJune);
    at('2026-05-12');
    await sweep();
    expect(await Promise.all(ids.map(statusOf))).toEqual(['Expired', 'Due', 'Planned']);
    expect(await api.as('technician').fail(jobsApi.move, { id: ids[0]!, job_status: 'Completed' })).toEqual(
      refusal(422, "estate's staff"),
    );
    await moveJob(api, ids[0]!, 'Completed');
    await sweep();
    expect(await officer.call(jobsApi.get, { id: ids[0]! })).toMatchObject({
      job_status: 'Completed',
      is_late: true,
    });
    await moveJob(api, ids[0]!, 'Started');
    await sweep();
    expect(await statusOf(ids[0]!)).toBe('Started');
  });

  test("expires only the contract's chosen statuses, on the day after the tolerance ends there", async () => {
    const contract_id = api.ids.contract.harbour;
    const manager = api.as('manager');
    await manager.call(contractSettingsApi.saveMaintenance, {
      ...(await manager.call(contractSettingsApi.get, { contract_id })),
      auto_expire_statuses: ['Due'],
    });
    const { ids } = await addPlan(api, { assets: 2 });
    await moveJob(api, ids[0]!, 'Started');
    api.clock.set('2026-04-18T15:59:00Z');
    await sweep();
    expect(await Promise.all(ids.map(statusOf))).toEqual(['Started', 'Due']);
    api.clock.advance(60_000);
    await sweep();
    expect(await Promise.all(ids.map(statusOf))).toEqual(['Started', 'Expired']);
    expect(
      await officer.call(jobsApi.setPlannedDate, { id: ids[1]!, planned_date: '2026-04-30' }),
    ).toMatchObject({ job_status: 'Planned', due_by: '2026-05-03' });
  });
});

test('places that are in a schedule already are counted before they are scheduled again', async () => {
  const plan = await addProgramme(api, {
    assets: 0,
    programme: { equipment_group_id: null, property_type: 'Block' },
  });
  const ids = ['Blk 21 Lighthouse Avenue', 'Blk 2 Anchorage Road'].map((name) => api.ids.property(name));
  await plan.schedule({ covers_all: false, property_list: ids.slice(1) });
  expect(await officer.call(propertySchedulesApi.countScheduled, { ...plan.key, ids })).toEqual({ total: 1 });
});

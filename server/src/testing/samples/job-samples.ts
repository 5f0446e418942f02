import { equals } from '@precinct/shared-api';
import {
  assetSchedulesApi,
  calendarApi,
  fieldWorkApi,
  fmDashboardApi,
  issuesApi,
  jobActionsApi,
  jobChecklistsApi,
  jobMapApi,
  jobsApi,
  projectsApi,
  propertySchedulesApi,
  schedulesApi,
  subjectLookup,
  workFindingsApi,
} from '@precinct/shared-api/jobs';
import type { Client } from '../client';
import { addChecklist, addPlan, addProgramme, moveJob, type ProgrammeOptions } from '../job-records';
import { csvFile, orderInput, photo } from '../records';
import { TODAY } from '../stores';
import { belonging, make, resourceSamples, staffLookupSample } from './resource-samples';
import { anyDuty, hidden, notFound, type Sample, sample, staffOnly, wholeContract } from './sample';
import { inContract, MARK, marked, type World } from './world';

const shows = MARK;
const period = { start_date: TODAY, end_date: '2026-05-31' };
const { ofContract } = belonging;

const here = ({ property }: World): ProgrammeOptions => ({ name: MARK, property_id: property.id });
const plan = (world: World) => addPlan(world.api, here(world));
const programme = (world: World) => addProgramme(world.api, here(world));
const onPlaces = (world: World) =>
  addProgramme(world.api, {
    name: MARK,
    assets: 0,
    programme: { equipment_group_id: null, property_type: 'Block' },
  });
const selected = async (world: World) => ({ ids: (await plan(world)).ids });

/** One job, with both checklists and an issue, for the calls that use nothing up. */
let shared: ReturnType<typeof makeShared> | undefined;
async function makeShared(world: World) {
  const { api } = world;
  const entries = [
    { label: MARK, kind: 'Yes/No' as const },
    { label: 'Plate', kind: 'Photo' as const },
  ];
  const made = await addPlan(api, {
    ...here(world),
    entries,
    rate: { pre_condition_checklist_template_id: await addChecklist(api, entries) },
  });
  await api.as('admin').call(workFindingsApi.save, { job_id: made.id, description: MARK, raise_issue: true });
  const job = await api.as('admin').call(jobsApi.get, { id: made.id });
  const [entry, picture] = job.checklist!.content_checklist.map(({ id }) => id) as [number, number];
  return {
    ...made,
    job_id: job.id,
    entry,
    picture,
    before: job.pre_condition!.content_checklist[0]!.id,
    issue: { id: job.issues[0]!.id },
  };
}
const ofJob =
  <Input>(input: (job: Awaited<ReturnType<typeof makeShared>>, caller: Client) => Input) =>
  async (world: World, caller: Client) =>
    input(await (shared ??= makeShared(world)), caller) as Awaited<Input>;

const jobKey = ofJob(({ id }) => ({ id }));
const jobFilter = ofJob(({ id }) => ({ filter: { id: equals(id) } }));
const programmeKey = ofJob(({ key }) => ({ maintenance_id: key.maintenance_id }));
const raised = async (world: World) => (await make(world, jobActionsApi.raiseOrders, selected)).orders[0]!.id;

const assetSelection = async (world: World) =>
  programme(world).then(({ key, equipment }) => ({ ...key, ids: [equipment[0]!.id] }));
const project = async (world: World) => ({
  ...(await programme(world)).key,
  ...period,
  code: marked(),
  name: 'Overhaul',
  supplier_contract_id: world.api.ids.supplierContract('HBS-FM-BRI'),
});

function jobImport(
  { run, template }: typeof assetSchedulesApi.import,
  header: string,
  make: (world: World) => Promise<[params: object, row: string]>,
  scope: Sample['scope'],
): Sample[] {
  const input = (world: World) =>
    make(world).then(([params, row]) => ({
      ...params,
      file_import: csvFile(`${header}\n${row},2026-05-05`),
    }));
  return [
    { endpoint: run, scope, input },
    { endpoint: template, scope: anyDuty, shows: 'Planned', input: async (world) => (await make(world))[0] },
  ];
}

export const jobSamples = [
  sample(fieldWorkApi.jobs, {
    scope: hidden,
    shows,
    caller: ({ api }) => api.as('technician'),
    input: ofJob(() => ({})),
  }),
  sample(fieldWorkApi.asset, {
    scope: notFound,
    shows,
    input: ofJob(({ equipment }) => ({ id: equipment[0]!.id })),
  }),
  sample(fieldWorkApi.send, {
    scope: notFound,
    shows: 'Saved',
    input: ofJob(({ id }) => ({
      key: 'a-key-from-a-phone',
      job_id: id,
      seen_status: 'Due' as const,
      age_seconds: 5,
      action: { kind: 'note' as const, description: MARK },
    })),
  }),
  sample(jobsApi.list, { scope: hidden, shows, input: jobFilter }),
  sample(jobsApi.export, { scope: hidden, shows, input: jobFilter }),
  sample(jobsApi.ofContract, {
    scope: { ...hidden, otherContract: 404 },
    shows,
    input: ofJob(({ id, key }) => ({ ...key, filter: { id: equals(id) } })),
  }),
  sample(jobsApi.ofOrder, {
    scope: hidden,
    shows,
    input: async (world) => ({ order_id: await raised(world) }),
  }),
  sample(jobsApi.get, { scope: notFound, shows, input: jobKey }),
  sample(jobsApi.report, { scope: notFound, shows: '%PDF', input: jobKey }),
  sample(jobsApi.regenerateReport, { scope: notFound, shows: '%PDF', input: jobKey }),
  sample(jobsApi.move, {
    scope: notFound,
    input: async (world) => ({ id: (await plan(world)).id, job_status: 'Started' as const }),
  }),
  sample(jobsApi.setPlannedDate, {
    scope: notFound,
    input: async (world) => ({ id: (await plan(world)).id, planned_date: '2026-05-05' }),
  }),
  sample(jobsApi.saveRemark, {
    scope: notFound,
    input: ofJob(({ id }) => ({ id, remark_type: 'JobActionTaken' as const, description: MARK })),
  }),
  sample(jobsApi.resetRemarks, {
    scope: notFound,
    input: ofJob(({ id }) => ({ id, remark_type: 'JobActionTaken' as const })),
  }),

  sample(jobActionsApi.assign, {
    scope: notFound,
    input: async (world) => ({ ...(await selected(world)), supplier_id: world.api.ids.company.brightline }),
  }),
  sample(jobActionsApi.setStatus, {
    scope: notFound,
    input: async (world) => ({ ...(await selected(world)), job_status: 'Completed' as const }),
  }),
  sample(jobActionsApi.reschedule, {
    scope: notFound,
    input: async (world) => ({ ...(await selected(world)), days: 2 }),
  }),
  sample(jobActionsApi.clone, {
    scope: notFound,
    input: ofJob(({ ids }) => ({ ids, planned_date: '2026-05-05' })),
  }),
  sample(jobActionsApi.delete, { scope: notFound, input: selected }),
  sample(jobActionsApi.checkOrders, { scope: notFound, shows, input: ofJob(({ ids }) => ({ ids })) }),
  sample(jobActionsApi.raiseOrders, { scope: notFound, input: selected }),
  sample(jobActionsApi.addToOrder, {
    scope: notFound,
    input: async (world) => ({ ...(await selected(world)), work_order_id: await raised(world) }),
  }),
  sample(jobActionsApi.massPrint, { scope: notFound, shows: '%PDF', input: ofJob(({ ids }) => ({ ids })) }),
  sample(jobActionsApi.contractOf, { scope: notFound, input: ofJob(({ ids }) => ({ ids })) }),
  sample(jobActionsApi.openOrders, { scope: hidden, shows }),
  staffLookupSample(jobActionsApi.people, 'Nurul Aisyah', (world) => ({
    ...inContract(world),
    search: 'Nurul',
  })),
  sample(jobActionsApi.programmes, {
    scope: { ...hidden, otherSubtree: 'shared' },
    shows,
    input: () => ({ search: MARK }),
  }),

  sample(jobChecklistsApi.get, {
    scope: notFound,
    shows,
    input: ofJob(({ id, key }) => ({ id, contract_id: key.contract_id })),
  }),
  sample(jobChecklistsApi.score, { scope: notFound, input: jobKey }),
  sample(jobChecklistsApi.answer, {
    scope: notFound,
    input: ofJob(({ job_id, entry }) => ({ job_id, entries: [{ id: entry, value: 'Yes' }] })),
  }),
  sample(jobChecklistsApi.answerPreCondition, {
    scope: notFound,
    input: ofJob(({ job_id, before }) => ({ job_id, entries: [{ id: before, value: 'Yes' }] })),
  }),
  sample(jobChecklistsApi.saveEvidence, {
    scope: notFound,
    input: ofJob(({ job_id, picture }) => ({ id: picture, job_id, photos: [photo()] })),
  }),
  sample(jobChecklistsApi.saveFollowUp, {
    scope: notFound,
    input: ofJob(({ job_id, entry }) => ({ id: entry, job_id, description: MARK })),
  }),
  sample(jobChecklistsApi.raiseIssue, {
    scope: notFound,
    input: ofJob(({ job_id, entry }) => ({ id: entry, job_id, description: MARK })),
  }),
  sample(jobChecklistsApi.endorse, {
    scope: notFound,
    input: async (world) => ({ id: (await moveJob(world.api, (await plan(world)).id, 'Completed')).id }),
  }),
  sample(workFindingsApi.list, { scope: hidden, shows }),
  sample(workFindingsApi.save, {
    scope: notFound,
    input: ofJob(({ job_id }) => ({ job_id, description: MARK })),
  }),
  sample(workFindingsApi.delete, {
    scope: notFound,
    input: ofJob(async ({ job_id }, caller) => ({
      ids: [(await caller.call(workFindingsApi.save, { job_id, description: MARK })).id],
    })),
  }),

  sample(issuesApi.list, { scope: hidden, shows }),
  sample(issuesApi.export, { scope: hidden, shows }),
  sample(issuesApi.get, { scope: notFound, shows, input: ofJob(({ issue }) => issue) }),
  sample(issuesApi.update, { scope: notFound, input: ofJob(({ issue }) => ({ ...issue, priority: 'Low' })) }),
  sample(issuesApi.saveRemark, {
    scope: notFound,
    input: ofJob(({ issue }) => ({ ...issue, description: MARK })),
  }),
  sample(issuesApi.createOrder, {
    scope: notFound,
    input: (world, caller) =>
      ofJob(({ issue }) => ({ ...orderInput(world.api), issue_id: issue.id }))(world, caller),
  }),

  sample(schedulesApi.list, { scope: ofContract.list, shows }),
  sample(schedulesApi.export, { scope: ofContract.list, shows }),
  sample(schedulesApi.get, {
    scope: ofContract.get,
    shows,
    input: ofJob(({ saved: { id, contract_id } }) => ({ id, contract_id })),
  }),
  sample(schedulesApi.create, {
    scope: staffOnly,
    input: async (world) => ({ ...(await programme(world)).key, ...period, covers_all: true }),
  }),
  sample(schedulesApi.update, {
    scope: wholeContract,
    input: async (world) => (await programme(world)).schedule(period),
  }),
  sample(schedulesApi.delete, {
    scope: wholeContract,
    input: (world) => plan(world).then(({ key, saved }) => ({ ...key, ids: [saved.id] })),
  }),
  sample(schedulesApi.clone, {
    scope: wholeContract,
    input: ofJob(({ key, saved }) => ({
      ...key,
      items: [saved.id],
      start_date: '2027-01-01',
      end_date: '2027-01-31',
    })),
  }),
  sample(schedulesApi.generate, { scope: staffOnly, input: ofJob(({ key }) => key) }),
  sample(schedulesApi.preview, {
    scope: anyDuty,
    shows: '2026-05-15',
    input: (world) => ({ ...inContract(world), ...period }),
  }),
  sample(schedulesApi.defaults, { scope: ofContract.get, shows: TODAY, input: programmeKey }),
  sample(subjectLookup, { scope: { ...hidden, otherContract: 404 }, shows, input: programmeKey }),

  sample(assetSchedulesApi.list, { scope: hidden, shows, input: programmeKey }),
  sample(assetSchedulesApi.export, { scope: hidden, shows, input: programmeKey }),
  sample(assetSchedulesApi.schedule, {
    scope: notFound,
    input: async (world) => ({ ...(await assetSelection(world)), ...period }),
  }),
  sample(assetSchedulesApi.countScheduled, { scope: notFound, input: assetSelection }),
  sample(assetSchedulesApi.countExpired, { scope: notFound, input: assetSelection }),
  ...jobImport(
    assetSchedulesApi.import,
    'Tag,Programme,Date',
    (world) =>
      programme(world).then((made) => [
        inContract(world),
        `${made.equipment[0]!.equipment_tag},${made.programme.name}`,
      ]),
    staffOnly,
  ),
  sample(propertySchedulesApi.list, { scope: hidden, shows }),
  sample(propertySchedulesApi.export, { scope: hidden, shows }),
  sample(propertySchedulesApi.countScheduled, {
    scope: notFound,
    input: async (world) => ({ ...(await onPlaces(world)).key, ids: [world.property.id] }),
  }),
  sample(propertySchedulesApi.schedule, {
    scope: notFound,
    input: async (world) => ({ ...(await onPlaces(world)).key, ids: [world.property.id], ...period }),
  }),
  ...jobImport(
    propertySchedulesApi.import,
    'Property,Programme,Date',
    async (world) => [inContract(world), `${world.property.name},${(await onPlaces(world)).programme.name}`],
    staffOnly,
  ),

  sample(calendarApi.equipment, {
    scope: hidden,
    shows,
    input: ofJob(({ key }) => ({ ...key, date: TODAY })),
  }),
  sample(calendarApi.property, {
    scope: hidden,
    shows,
    input: ofJob(({ key }) => ({ ...key, date: TODAY })),
  }),
  sample(jobMapApi.get, { scope: hidden, shows: '"unplaced":1,', input: jobFilter }),
  sample(fmDashboardApi.get, { scope: 'none', shows: 'Apr 2026' }),

  ...resourceSamples(projectsApi, ofContract, project),
  sample(projectsApi.generate, {
    scope: wholeContract,
    input: async (world) => ({ id: (await make(world, projectsApi.create, project)).id }),
  }),
  ...jobImport(
    projectsApi.import,
    'Tag,Date',
    async (world) => {
      const { id, maintenance_id } = await make(world, projectsApi.create, project);
      return [
        { ...inContract(world), project_id: id },
        (await world.api.as('admin').call(subjectLookup, { maintenance_id })).items[0]!.name,
      ];
    },
    wholeContract,
  ),
  staffLookupSample(projectsApi.supplierContracts, 'HBS-FM-BRI'),
];

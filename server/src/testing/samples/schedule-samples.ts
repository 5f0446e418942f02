import {
  assetSchedulesApi,
  calendarApi,
  fmDashboardApi,
  jobMapApi,
  projectsApi,
  propertySchedulesApi,
  schedulesApi,
  subjectLookup,
} from '@precinct/shared-api/jobs';
import { addProgramme } from '../job-records';
import { csvFile } from '../records';
import { TODAY } from '../stores';
import { belonging, make, resourceSamples, staffLookupSample } from './resource-samples';
import { anyDuty, hidden, notFound, type Sample, sample, staffOnly, wholeContract } from './sample';
import { here, jobFilter, ofJob, plan } from './sample-job';
import { inContract, MARK, marked, type World } from './world';

const shows = MARK;
const period = { start_date: TODAY, end_date: '2026-05-31' };
const { ofContract } = belonging;

const programme = (world: World) => addProgramme(world.api, here(world));
const onPlaces = (world: World) =>
  addProgramme(world.api, {
    name: MARK,
    assets: 0,
    programme: { equipment_group_id: null, property_type: 'Block' },
  });
const programmeKey = ofJob(({ key }) => ({ maintenance_id: key.maintenance_id }));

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

export const scheduleSamples = [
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

import { addDays } from '@precinct/shared-api';
import {
  contractSettingsApi,
  faultTypesApi,
  holidaysApi,
  masterCategoriesApi,
  operatingHoursApi,
  prioritySetsApi,
  priorityTimesApi,
  serviceCategoriesApi,
  slasApi,
} from '@precinct/shared-api/contracts';
import {
  belonging,
  importSamples,
  make,
  masterImport,
  resourceSamples,
  staffLookupSample,
} from './resource-samples';
import { anyDuty, sample, staffOnly, wholeContract } from './sample';
import { inContract, MARK, marked, type World } from './world';

const { ofContract, ofInstallation, ofRecord } = belonging;

const named = (world: World) => ({ ...inContract(world), name: marked() });
const category = async (world: World) => ({
  ...(await make(world, serviceCategoriesApi.create, named)),
  ...inContract(world),
});
const masterCategory = (world: World) => make(world, masterCategoriesApi.create, () => ({ name: marked() }));
const times = () => ({ priority_name: marked(), complete_minutes: 600 });
const prioritySet = (world: World) => ({
  ...inContract(world),
  priority_title: marked(),
  priority_options: [times()],
});
const settings = (world: World) => make(world, contractSettingsApi.get, inContract);
let days = 0;

export const serviceSamples = [
  sample(serviceCategoriesApi.list, { scope: ofContract.list, shows: 'Electrical', input: inContract }),
  sample(serviceCategoriesApi.export, { scope: ofContract.list, shows: 'Electrical', input: inContract }),
  sample(serviceCategoriesApi.tree, { scope: ofContract.list, shows: 'Electrical', input: inContract }),
  sample(serviceCategoriesApi.all, { scope: anyDuty, shows: 'Electrical', input: inContract }),
  sample(serviceCategoriesApi.create, { scope: staffOnly, input: named }),
  sample(serviceCategoriesApi.update, { scope: wholeContract, input: category }),
  sample(serviceCategoriesApi.deleteOne, { scope: wholeContract, input: category }),
  sample(serviceCategoriesApi.cloneMaster, { scope: staffOnly, input: inContract }),
  ...importSamples(serviceCategoriesApi.import, 'Path\nPests'),

  sample(masterCategoriesApi.list, { scope: ofInstallation.list, shows: 'Fire protection' }),
  sample(masterCategoriesApi.export, { scope: ofInstallation.list, shows: 'Fire protection' }),
  sample(masterCategoriesApi.search, { scope: ofInstallation.list, shows: 'Fire protection' }),
  sample(masterCategoriesApi.create, { scope: ofInstallation.create, input: () => ({ name: marked() }) }),
  sample(masterCategoriesApi.update, { scope: ofInstallation.change, input: masterCategory }),
  sample(masterCategoriesApi.deleteOne, { scope: ofInstallation.change, input: masterCategory }),
  ...importSamples(masterCategoriesApi.import, 'Path\nPests', masterImport),

  ...resourceSamples(faultTypesApi, ofRecord, async (world) => ({
    service_category_id: (await category(world)).id,
    name: marked(),
  })),
  sample(faultTypesApi.search, {
    scope: anyDuty,
    shows: 'Power trip',
    input: (world) => ({ ...inContract(world), service_category_id: world.api.ids.category('Electrical') }),
  }),

  ...resourceSamples(slasApi, ofContract, (world) => ({ ...inContract(world), ...times() })),
  sample(slasApi.applySet, {
    scope: staffOnly,
    input: async (world) => ({
      ...inContract(world),
      priority_set_id: (await make(world, prioritySetsApi.create, prioritySet)).id,
    }),
  }),
  sample(slasApi.preview, {
    scope: ofContract.get,
    shows: 'stretches',
    input: (world) => ({ ...inContract(world), start: '2026-04-01T09:00', minutes: 60 }),
  }),

  ...resourceSamples(prioritySetsApi, ofContract, prioritySet),
  sample(prioritySetsApi.ofContract, {
    scope: { ...ofContract.list, otherContract: 404 },
    shows: MARK,
    input: inContract,
  }),
  staffLookupSample(prioritySetsApi.search, 'Standard response'),
  ...resourceSamples(priorityTimesApi, ofRecord, async (world) => ({
    priority_set_id: (await make(world, prioritySetsApi.create, prioritySet)).id,
    ...times(),
  })),

  ...resourceSamples(operatingHoursApi, ofContract, (world) => ({
    ...named(world),
    periods: [{ weekday: 1, opens: '09:00', closes: '17:00' }],
  })),
  staffLookupSample(operatingHoursApi.search, 'Estate office hours'),
  ...resourceSamples(holidaysApi, ofContract, (world) => ({
    ...named(world),
    date: addDays('2030-01-01', (days += 1)),
  })),
  ...importSamples(holidaysApi.import, 'Date,Name\n2031-03-03,Stocktake'),

  sample(contractSettingsApi.get, { scope: ofContract.get, shows: 'order_title', input: inContract }),
  sample(contractSettingsApi.previewReport, { scope: ofContract.get, shows: '%PDF', input: settings }),
  sample(contractSettingsApi.saveGeneral, { scope: wholeContract, input: settings }),
  sample(contractSettingsApi.saveReport, { scope: wholeContract, input: settings }),
  sample(contractSettingsApi.saveMaintenance, { scope: wholeContract, input: settings }),
];

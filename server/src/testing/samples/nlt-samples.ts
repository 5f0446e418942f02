import {
  addressBookApi,
  coveredSitesApi,
  escalationMappingsApi,
  mailingListsApi,
  nltContractsApi,
  nltPropertiesApi,
  requestorTypesApi,
} from '@precinct/shared-api/cases';
import { csvFile, unique } from '../records';
import { finding } from './case-setting-samples';
import { belonging, make, resourceSamples, staffLookupSample } from './resource-samples';
import { hidden, notFound, sample, staffOnly } from './sample';
import { inContract, MARK, marked, type World } from './world';

const shows = MARK;
const { ofContract } = belonging;

const contact = (world: World) => ({
  ...inContract(world),
  display_name: marked(),
  email: `${unique('team')}@example.test`,
});

const team = async (world: World) => ({
  ...inContract(world),
  name: marked(),
  contact_ids: [(await make(world, addressBookApi.create, contact)).id],
});

const mapping = async (world: World) => ({
  ...inContract(world),
  to_team_id: (await make(world, mailingListsApi.create, team)).id,
  requestor_type_id: (await finding(requestorTypesApi.create)(world)).id,
});

const siteFiles = (world: World) => ({
  ...inContract(world),
  file_import: csvFile(`Postcode,Building no.,Street,Centre office\n555001,1,${MARK} Road,${MARK}`),
  file_units: csvFile('Postcode,Unit\n555001,#01-01'),
});

async function covered(world: World) {
  await make(world, coveredSitesApi.import, siteFiles);
  return inContract(world);
}

export const nltSamples = [
  sample(nltContractsApi.search, { scope: hidden, shows: 'Fibre', caller: ({ api }) => api.as('helpdesk') }),

  ...resourceSamples(addressBookApi, ofContract, contact),
  staffLookupSample(addressBookApi.search, shows, finding(addressBookApi.create, contact)),
  ...resourceSamples(mailingListsApi, ofContract, team),
  staffLookupSample(mailingListsApi.search, shows, finding(mailingListsApi.create, team)),
  ...resourceSamples(escalationMappingsApi, ofContract, mapping),
  staffLookupSample(escalationMappingsApi.templates, 'Master'),
  staffLookupSample(escalationMappingsApi.offices, shows, covered),

  sample(coveredSitesApi.import, { scope: staffOnly, input: siteFiles }),
  sample(coveredSitesApi.template, { scope: 'none', shows: 'Postcode' }),
  sample(coveredSitesApi.list, { scope: hidden, shows, input: covered }),
  sample(coveredSitesApi.export, { scope: hidden, shows, input: covered }),
  sample(nltPropertiesApi.list, { scope: hidden, shows, input: covered }),
  sample(nltPropertiesApi.export, { scope: hidden, shows, input: covered }),
  sample(coveredSitesApi.delete, {
    scope: notFound,
    input: async (world) => ({
      ids: (await make(world, coveredSitesApi.list, covered)).items.map(({ id }) => id),
    }),
  }),
];

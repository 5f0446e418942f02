import {
  checklistEntriesApi,
  checklistGroupsApi,
  checklistTemplatesApi,
  programmesApi,
  standardsApi,
} from '@precinct/shared-api/contracts';
import {
  belonging,
  importSamples,
  make,
  masterImport,
  resourceSamples,
  staffLookupSample,
} from './resource-samples';
import { sample, staffOnly } from './sample';
import { marked, type World } from './world';

const { ofContract, ofInstallation, ofRecord } = belonging;

const template = ({ contract_id }: World) => ({ contract_id, name: marked() });
const group = async (world: World) => ({
  checklist_template_id: (await make(world, checklistTemplatesApi.create, template)).id,
  name: marked(),
});

export const programmeSamples = [
  ...resourceSamples(checklistTemplatesApi, ofContract, template),
  ...resourceSamples(checklistGroupsApi, ofRecord, group),
  ...resourceSamples(checklistEntriesApi, ofRecord, async (world) => ({
    checklist_group_id: (await make(world, checklistGroupsApi.create, group)).id,
    label: marked(),
    kind: 'Number' as const,
  })),
  ...importSamples(checklistTemplatesApi.import, 'Checklist,Entry\nDoors,Closes by itself'),
  sample(checklistTemplatesApi.cloneMaster, {
    scope: staffOnly,
    input: async (world) => ({
      contract_id: world.contract_id,
      ids: [(await make(world, checklistTemplatesApi.create, () => ({ name: marked() }))).id],
    }),
  }),
  staffLookupSample(checklistTemplatesApi.search, 'Block inspection'),

  ...resourceSamples(standardsApi, ofInstallation, () => ({ code: marked(), name: 'Doors' })),
  ...importSamples(standardsApi.import, 'Code,Standard\nST-1,Doors', masterImport),
  sample(standardsApi.search, { scope: ofInstallation.list, shows: 'MEM-LIFT' }),

  ...resourceSamples(programmesApi, ofContract, (world) => ({
    ...template(world),
    property_type: 'Block' as const,
  })),
  ...importSamples(programmesApi.import, 'Programme,Property type\nSweep,Block'),
];

import {
  brandsApi,
  customFieldsApi,
  equipmentApi,
  equipmentStructureApi,
  modelsApi,
  typeBrandsApi,
} from '@precinct/shared-api/contracts';
import { cobieFile } from '../cobie-file';
import { TODAY } from '../stores';
import { belonging, importSamples, make, resourceSamples, staffLookupSample } from './resource-samples';
import { anyDuty, hidden, notFound, sample, staffOnly, wholeContract } from './sample';
import { inContract, MARK, marked, type World } from './world';

const { atLocation, ofContract, ofInstallation, ofRecord } = belonging;

const type = ({ contract_id }: World) => ({ contract_id, name: marked() });
const ofType = async (world: World) => ({
  equipment_group_id: (await make(world, equipmentStructureApi.create, type)).id,
});
const brand = async (world: World) => ({ ...(await ofType(world)), name: marked() });
const ofBrand = async (world: World) => ({
  type_brand_id: (await make(world, typeBrandsApi.create, brand)).id,
});
const model = async (world: World) => ({ ...(await ofBrand(world)), name: marked() });
const asset = async (world: World) => ({
  ...inContract(world),
  ...(await ofType(world)),
  property_id: world.property.id,
  equipment_tag: marked(),
  name: 'Pump',
});
const assetId = async (world: World) => (await make(world, equipmentApi.create, asset)).id;

export const equipmentSamples = [
  ...resourceSamples(equipmentStructureApi, ofContract, type),
  ...importSamples(equipmentStructureApi.import, 'Path\nDoors'),
  sample(equipmentStructureApi.cloneMaster, { scope: staffOnly, input: inContract }),
  staffLookupSample(equipmentStructureApi.search, 'Switchboard'),

  ...resourceSamples(customFieldsApi, ofRecord, async (world) => ({
    ...(await ofType(world)),
    label: marked(),
    kind: 'Text' as const,
  })),
  ...importSamples(customFieldsApi.import, 'Equipment type,Field\nSwitchboard,Amps'),

  ...resourceSamples(brandsApi, ofInstallation, () => ({ name: marked() })),
  sample(brandsApi.search, { scope: ofInstallation.list, shows: 'Aquarise' }),
  ...resourceSamples(typeBrandsApi, ofRecord, brand),
  sample(typeBrandsApi.link, {
    scope: wholeContract,
    input: async (world) => ({ ...(await ofType(world)), brand_id: 1 }),
  }),
  sample(typeBrandsApi.unlink, { scope: wholeContract, input: ofBrand }),
  staffLookupSample(typeBrandsApi.search, MARK, async (world) => ({
    ...(await make(world, typeBrandsApi.create, brand)),
    id: undefined,
  })),
  ...resourceSamples(modelsApi, ofRecord, model),
  staffLookupSample(modelsApi.search, MARK, async (world) => ({
    ...(await make(world, modelsApi.create, model)),
    id: undefined,
  })),

  ...resourceSamples(equipmentApi, atLocation, asset),
  sample(equipmentApi.search, {
    scope: { ...anyDuty, otherSubtree: 'hidden' },
    shows: 'MSB-021',
    input: ({ contract_id }) => ({ contract_id, search: 'MSB' }),
  }),
  sample(equipmentApi.setStatus, {
    scope: notFound,
    input: async (world) => ({ id: await assetId(world), status: 'Retired' as const }),
  }),
  sample(equipmentApi.replace, {
    scope: notFound,
    input: async (world) => ({
      id: await assetId(world),
      replaced_by_id: await assetId(world),
      replaced_on: TODAY,
    }),
  }),
  sample(equipmentApi.histories, {
    scope: hidden,
    shows: MARK,
    input: async (world) => ({ equipment_id: await assetId(world) }),
  }),
  sample(equipmentApi.report, {
    scope: notFound,
    shows: '%PDF',
    input: async (world) => ({ ids: [await assetId(world)] }),
  }),
  sample(equipmentApi.labels, {
    scope: notFound,
    shows: '%PDF',
    input: async (world) => ({ ids: [await assetId(world)] }),
  }),
  ...importSamples(equipmentApi.import, 'Tag,Type,Location\nNEW-1,Switchboard,Blk 21 Lighthouse Avenue'),
  sample(equipmentApi.importCobie, {
    scope: staffOnly,
    input: async (world) => ({ ...inContract(world), file_import: await cobieFile() }),
  }),
];

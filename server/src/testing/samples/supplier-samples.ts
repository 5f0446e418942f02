import { companiesApi } from '@precinct/shared-api/admin';
import {
  coverageApi,
  creditorCodesApi,
  supplierContractsApi,
  supplierPricesApi,
  vendorLinkingsApi,
} from '@precinct/shared-api/contracts';
import { rateId } from './rate-samples';
import { belonging, importSamples, make, resourceSamples, staffLookupSample } from './resource-samples';
import { hidden, notFound, sample, staffOnly, wholeContract } from './sample';
import { inContract, MARK, marked, type World } from './world';

const { ofContract, ofRecord } = belonging;

async function link(world: World) {
  const supplier = await make(world, companiesApi.create, () => ({ name: marked(), is_supplier: true }));
  return { ...inContract(world), supplier_id: supplier.id };
}

const contract = async (world: World) => ({
  ...(await link(world)),
  code: marked(),
  name: 'Doors',
  start_date: '2026-01-01',
  end_date: '2026-12-31',
});
const added = (world: World) => make(world, supplierContractsApi.create, contract);
const ofNew = async (world: World) => ({ supplier_contract_id: (await added(world)).id });
const brightline = ({ api }: World) => ({ supplier_contract_id: api.ids.supplierContract('HBS-FM-BRI') });

const categories = async (world: World) => ({
  ...(await ofNew(world)),
  service_category_ids: [world.api.ids.category('Electrical')],
});
const properties = async (world: World) => ({ ...(await ofNew(world)), property_ids: [world.property.id] });
const price = async (world: World) => ({
  ...brightline(world),
  sor_item_id: await rateId(world),
  effective_date: '2027-01-01',
  unit_price: '8.00',
  supplier_code: MARK,
});

async function covering(world: World, kind: 'categories' | 'properties') {
  const admin = world.api.as('admin');
  const input = { ...(await categories(world)), property_ids: [world.property.id] };
  await admin.call(kind === 'categories' ? coverageApi.addCategories : coverageApi.addProperties, input);
  return { ...input, ids: (await admin.call(coverageApi[kind], input)).items.map(({ id }) => id) };
}

export const supplierSamples = [
  ...resourceSamples(vendorLinkingsApi, ofContract, link),
  sample(vendorLinkingsApi.generate, { scope: staffOnly, input: inContract }),
  ...resourceSamples(creditorCodesApi, ofRecord, async (world) => ({
    vendor_linking_id: (await make(world, vendorLinkingsApi.create, link)).id,
    creditor_code: marked(),
  })),

  ...resourceSamples(supplierContractsApi, ofContract, contract),
  sample(supplierContractsApi.ofClientContract, {
    scope: ofContract.list,
    shows: 'HBS-FM-BRI',
    input: inContract,
  }),
  sample(supplierContractsApi.heading, { scope: ofContract.get, shows: MARK, input: added }),
  sample(supplierContractsApi.saveTerms, { scope: wholeContract, input: added }),
  sample(supplierContractsApi.setStatus, {
    scope: wholeContract,
    input: async (world) => ({ ...(await added(world)), status: 'Active' as const }),
  }),
  staffLookupSample(supplierContractsApi.search, 'HBS-FM-BRI'),

  sample(coverageApi.categories, { scope: ofContract.list, shows: 'Electrical', input: brightline }),
  sample(coverageApi.addCategories, { scope: wholeContract, input: categories }),
  sample(coverageApi.removeCategories, {
    scope: wholeContract,
    input: (world) => covering(world, 'categories'),
  }),
  sample(coverageApi.properties, {
    scope: hidden,
    shows: MARK,
    input: (world) => covering(world, 'properties'),
  }),
  sample(coverageApi.addProperties, { scope: wholeContract, input: properties }),
  sample(coverageApi.removeProperties, { scope: notFound, input: (world) => covering(world, 'properties') }),
  sample(coverageApi.equipment, {
    scope: hidden,
    shows: 'MSB-021',
    input: (world) => ({ ...brightline(world), limit: -1 }),
  }),
  sample(coverageApi.exportEquipment, { scope: hidden, shows: 'MSB-021', input: brightline }),
  sample(coverageApi.programmes, { scope: ofContract.list, shows: 'pump service', input: brightline }),

  sample(supplierPricesApi.rates, { scope: ofContract.list, shows: 'EL-001', input: brightline }),
  sample(supplierPricesApi.exportRates, { scope: ofContract.list, shows: 'EL-001', input: brightline }),
  sample(supplierPricesApi.list, {
    scope: ofContract.list,
    shows: MARK,
    input: (world) => make(world, supplierPricesApi.create, price),
  }),
  sample(supplierPricesApi.create, { scope: wholeContract, input: price }),
  sample(supplierPricesApi.update, {
    scope: wholeContract,
    input: (world) => make(world, supplierPricesApi.create, price),
  }),
  sample(supplierPricesApi.delete, {
    scope: wholeContract,
    input: async (world) => ({
      ...brightline(world),
      ids: [(await make(world, supplierPricesApi.create, price)).id],
    }),
  }),
  ...importSamples(supplierPricesApi.import, 'Code,Unit price\nEL-002,60.00', {
    scope: wholeContract,
    params: (world) => ({ ...inContract(world), ...brightline(world) }),
  }),
];

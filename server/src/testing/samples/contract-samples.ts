import { contractLookups, contractsApi, propertiesApi } from '@precinct/shared-api/contracts';
import { addContract, addProperty, contractInput, csvFile, propertyInput } from '../records';
import { hidden, notFound, sample } from './sample';
import { MARK, type World } from './world';

const inContract = ({ contract_id }: World) => ({ contract_id });
const spareProperty = ({ api, zone_id }: World) => addProperty(api, { parent_id: zone_id });

/** Whoever has a duty on a contract may see this, whatever their subtree or company. */
const anyDuty = { otherContract: 404, rivalSupplier: 'shared', otherSubtree: 'shared' } as const;
/** Suppliers go to any address on the contract, so only a subtree hides properties. */
const locations = { ...anyDuty, otherSubtree: 'hidden' } as const;
const changeLocation = { ...notFound, rivalSupplier: 'allowed' } as const;
const wholeContract = { ...notFound, otherSubtree: 422 } as const;

export const contractSamples = [
  sample(contractsApi.list, { scope: { ...hidden, otherSubtree: 'shared' }, shows: 'HBS-FM' }),
  sample(contractsApi.export, { scope: { ...hidden, otherSubtree: 'shared' }, shows: 'HBS-FM' }),
  sample(contractsApi.get, {
    scope: { ...notFound, otherSubtree: 'shared' },
    shows: 'HBS-FM',
    input: ({ contract_id }) => ({ id: contract_id }),
  }),
  sample(contractsApi.create, { scope: 'none', input: ({ api }) => contractInput(api) }),
  sample(contractsApi.update, {
    scope: wholeContract,
    async input({ contract_id }, caller) {
      const contract = await caller.call(contractsApi.get, { id: contract_id });
      return { ...contract, start_date: contract.start_date!, end_date: contract.end_date! };
    },
  }),
  sample(contractsApi.setStatus, {
    scope: notFound,
    input: async ({ api }, caller) => ({
      id: (await caller.call(contractsApi.create, contractInput(api))).id,
      status: 'Active' as const,
    }),
  }),
  sample(contractsApi.delete, {
    scope: notFound,
    caller: ({ api }) => api.as('admin'),
    input: async ({ api }) => ({ ids: [(await addContract(api)).id] }),
  }),

  sample(propertiesApi.list, { scope: locations, shows: MARK, input: inContract }),
  sample(propertiesApi.export, { scope: locations, shows: MARK, input: inContract }),
  sample(propertiesApi.tree, {
    scope: locations,
    shows: MARK,
    input: ({ contract_id, zone_id }) => ({ contract_id, parent_id: zone_id }),
  }),
  sample(propertiesApi.create, {
    scope: changeLocation,
    input: ({ api, zone_id }) => propertyInput(api, { parent_id: zone_id }),
  }),
  sample(propertiesApi.update, { scope: changeLocation, input: spareProperty }),
  sample(propertiesApi.deleteOne, { scope: changeLocation, input: spareProperty }),
  sample(propertiesApi.delete, {
    scope: changeLocation,
    input: async (world) => ({ ...inContract(world), ids: [(await spareProperty(world)).id] }),
  }),
  sample(propertiesApi.import.run, {
    scope: { ...changeLocation, otherSubtree: 422 },
    input: ({ contract_id }) => ({
      contract_id,
      file_import: csvFile('Name,Part of\nPavilion,Harbour West'),
    }),
  }),
  sample(propertiesApi.import.template, { scope: anyDuty, shows: 'Postal code', input: inContract }),

  sample(contractLookups.contracts, { scope: { ...anyDuty, otherContract: 'hidden' }, shows: 'HBS-FM' }),
  // Whoever may create a contract may choose any client.
  sample(contractLookups.clients, {
    scope: { ...anyDuty, otherContract: 'shared' },
    shows: 'Harbourside Town Council',
  }),
  sample(contractLookups.properties, {
    scope: locations,
    shows: MARK,
    input: ({ contract_id }) => ({ contract_id, search: MARK }),
  }),
  sample(contractLookups.suppliers, {
    scope: { ...anyDuty, rivalSupplier: 'hidden' },
    shows: 'Brightline',
    input: inContract,
  }),
  sample(contractLookups.serviceCategories, { scope: anyDuty, shows: 'Electrical', input: inContract }),
  sample(contractLookups.rates, {
    scope: { ...anyDuty, rivalSupplier: 422 },
    shows: 'EL-001',
    input: ({ api, contract_id }) => ({ contract_id, supplier_id: api.ids.company.brightline }),
  }),
];

import { contractLookups, contractsApi, propertiesApi } from '@precinct/shared-api/contracts';
import { addContract, addProperty, contractInput, csvFile, photo, propertyInput } from '../records';
import { anyDuty, hidden, notFound, sample, wholeContract } from './sample';
import { inContract, MARK, type World } from './world';

const theContract = ({ contract_id }: World) => ({ id: contract_id });
const spareProperty = ({ api, zone_id }: World) => addProperty(api, { parent_id: zone_id });

/** Suppliers go to any address on the contract, so only a subtree hides properties. */
const locations = { ...anyDuty, otherSubtree: 'hidden' } as const;
const changeLocation = { ...notFound, rivalSupplier: 422 } as const;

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

  sample(contractsApi.heading, { scope: anyDuty, shows: 'HBS-FM', input: theContract }),
  sample(contractsApi.setUp, {
    scope: { ...notFound, otherSubtree: 'shared' },
    shows: 'equipment',
    input: theContract,
  }),
  sample(contractsApi.saveTerms, {
    scope: wholeContract,
    input: (world, caller) => caller.call(contractsApi.get, theContract(world)),
  }),
  sample(contractsApi.attach, {
    scope: wholeContract,
    input: (world) => ({
      ...theContract(world),
      attachment: photo(),
      attachment_type: 'Other',
      attachment_title: 'Site plan',
    }),
  }),

  sample(propertiesApi.get, {
    scope: { ...notFound, rivalSupplier: 'shared' },
    shows: MARK,
    input: ({ property }) => property,
  }),
  sample(propertiesApi.types, { scope: 'none', shows: 'Car Park' }),
  sample(propertiesApi.checkPostalCode, {
    scope: locations,
    shows: 'Lighthouse',
    input: ({ contract_id }) => ({ contract_id, postal_code: '092021' }),
  }),
  sample(propertiesApi.move, {
    scope: changeLocation,
    input: async (world) => ({ ...(await spareProperty(world)), parent_id: world.property.id }),
  }),
  sample(propertiesApi.massEdit, {
    scope: changeLocation,
    input: async (world) => ({
      ...inContract(world),
      ids: [(await spareProperty(world)).id],
      country: 'Singapore',
    }),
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
  sample(contractLookups.priorities, { scope: anyDuty, shows: 'Urgent', input: inContract }),
  sample(contractLookups.workRules, { scope: anyDuty, shows: 'requires_category', input: inContract }),
  sample(contractLookups.rates, {
    scope: { ...anyDuty, rivalSupplier: 422 },
    shows: 'EL-001',
    input: ({ api, contract_id }) => ({ contract_id, supplier_id: api.ids.company.brightline }),
  }),
];

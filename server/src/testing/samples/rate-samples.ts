import {
  fmCodesApi,
  rateGroupsApi,
  ratesApi,
  rateVersionsApi,
  recurringModesApi,
} from '@precinct/shared-api/contracts';
import { rateInput } from '../records';
import { belonging, importSamples, make, resourceSamples, staffLookupSample } from './resource-samples';
import { sample, staffOnly, wholeContract } from './sample';
import { marked, type World } from './world';

const { ofContract, ofRecord } = belonging;

const rate = ({ api }: World) => rateInput(api, { sor_code: marked() });
export const rateId = async (world: World) => (await make(world, ratesApi.create, rate)).id;

export const rateSamples = [
  ...resourceSamples(fmCodesApi, ofContract, ({ contract_id }) => ({
    contract_id,
    fm_code: marked(),
    description: 'Repairs',
  })),
  ...importSamples(fmCodesApi.import, 'FM code,Description\nRM-1,Repairs'),
  staffLookupSample(fmCodesApi.search, 'RM-ELEC'),

  ...resourceSamples(rateGroupsApi, ofContract, ({ contract_id }) => ({ contract_id, name: marked() })),
  staffLookupSample(rateGroupsApi.search, 'Electrical'),

  ...resourceSamples(ratesApi, ofContract, rate),
  ...importSamples(ratesApi.import, 'Code,Name,Unit,Unit price\nN-1,Oil a hinge,each,2.00'),
  staffLookupSample(ratesApi.search, 'EL-001'),
  sample(ratesApi.clone, {
    scope: staffOnly,
    input: async (world) => ({
      ids: [await rateId(world)],
      to_contract_id: world.contract_id,
      code_suffix: 'B',
      effective_date: '2026-05-01',
    }),
  }),
  sample(ratesApi.adjustPrices, {
    scope: wholeContract,
    input: async (world) => ({
      ids: [await rateId(world)],
      direction: 'Increase' as const,
      by: 'Percent' as const,
      value: '5',
      effective_date: '2026-05-01',
    }),
  }),

  ...resourceSamples(rateVersionsApi, ofRecord, async (world) => ({
    sor_item_id: await rateId(world),
    effective_date: '2027-01-01',
    unit_price: '9.00',
  })),
  ...importSamples(rateVersionsApi.import, 'Code,Effective,Unit price\nEL-001,2027-06-01,13.00'),

  sample(recurringModesApi.list, { scope: 'none', shows: 'Monthly' }),
  sample(recurringModesApi.search, { scope: 'none', shows: 'Monthly' }),
  sample(recurringModesApi.create, {
    scope: { otherContract: 'allowed', rivalSupplier: 422, otherSubtree: 'allowed' },
    input: () => ({ name: 'Every ten days', every: 10, unit: 'day' as const }),
  }),
];

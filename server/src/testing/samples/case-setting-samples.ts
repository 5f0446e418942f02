import type { DataEndpoint } from '@precinct/shared-api';
import {
  caseFieldsApi,
  caseLookups,
  caseSettingsApi,
  naturesApi,
  requestorCompaniesApi,
  requestorTypesApi,
  routingRulesApi,
} from '@precinct/shared-api/cases';
import { addProperty } from '../records';
import { belonging, importSamples, make, resourceSamples, staffLookupSample } from './resource-samples';
import { anyDuty, type Sample, sample, staffOnly, wholeContract } from './sample';
import { inContract, MARK, marked, type World } from './world';

const shows = MARK;
const { ofContract } = belonging;
const named = (world: World) => ({ ...inContract(world), name: marked() });
const caseField = (world: World) => ({ ...inContract(world), label: marked(), kind: 'Text' as const });

/** Adds a record, so that its picker has something to find. */
export const finding =
  (create: DataEndpoint, input: (world: World) => object | Promise<object> = named) =>
  async (world: World) => ({
    ...inContract(world),
    id: ((await make(world, create, input)) as { id: number }).id,
  });

/** Their paths name the contract. */
const natureSamples = resourceSamples(naturesApi, ofContract, named).map((one): Sample => ({
  ...one,
  input: async (world, caller) => ({
    ...inContract(world),
    ...((await one.input?.(world, caller)) as object),
  }),
}));

async function routingRule({ api, contract_id, zone_id }: World) {
  const { id } = await addProperty(api, { parent_id: zone_id, name: marked() });
  return { contract_id, property_id: id, role_id: api.ids.role('FM Officer') };
}

export const caseSettingSamples = [
  sample(caseSettingsApi.get, { scope: ofContract.get, shows: 'warn_percent', input: inContract }),
  sample(caseSettingsApi.save, {
    scope: staffOnly,
    input: (world) => ({ ...inContract(world), warn_percent: 75, reminder_hours: 24 }),
  }),

  sample(caseLookups.fields, { scope: anyDuty, shows, input: finding(caseFieldsApi.save, caseField) }),
  sample(caseFieldsApi.save, { scope: staffOnly, input: caseField }),
  sample(caseFieldsApi.delete, { scope: wholeContract, input: finding(caseFieldsApi.save, caseField) }),
  ...importSamples(caseFieldsApi.import, 'Field,Kind\nGate code,Text'),

  ...natureSamples,
  sample(naturesApi.branch, { scope: ofContract.get, shows, input: finding(naturesApi.create) }),
  sample(naturesApi.search, { scope: anyDuty, shows, input: finding(naturesApi.create) }),

  ...resourceSamples(routingRulesApi, ofContract, routingRule),
  staffLookupSample(routingRulesApi.roles, 'FM Officer'),

  ...resourceSamples(requestorTypesApi, ofContract, named),
  sample(requestorTypesApi.clone, { scope: staffOnly, input: inContract }),
  staffLookupSample(requestorTypesApi.search, shows, finding(requestorTypesApi.create)),
  ...resourceSamples(requestorCompaniesApi, ofContract, named),
  staffLookupSample(requestorCompaniesApi.search, shows, finding(requestorCompaniesApi.create)),
];

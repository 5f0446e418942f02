import {
  assessmentsApi,
  contractSumsApi,
  deductionRatesApi,
  maintenanceWeightsApi,
  schemesApi,
} from '@precinct/shared-api/assessment';
import { supplierContractsApi } from '@precinct/shared-api/contracts';
import { TODAY } from '../stores';
import { inBooksOf } from './finance-samples';
import { make, resourceSamples } from './resource-samples';
import { hidden, notFound, sample } from './sample';
import { MARK, marked, type World } from './world';

const terms = {
  orders_weight: 50,
  jobs_weight: 0,
  issues_weight: 0,
  rc_weight: 25,
  sm_weight: 25,
  pass_score: '80',
  percent_per_point: '1',
  max_percent: '5',
};

async function schemeInput(world: World) {
  const { api, contract_id } = world;
  const details = { code: marked(), name: MARK, start_date: '2026-01-01', end_date: '2026-12-31' };
  const { id } = await api
    .as('admin')
    .call(supplierContractsApi.create, { contract_id, supplier_id: api.ids.company.greenleaf, ...details });
  return { contract_id, supplier_contract_id: id, ...terms };
}

const scheme = async (world: World) => ({
  scheme_id: (await make(world, schemesApi.create, schemeInput)).id,
});
const sumInput = async (world: World) => ({
  ...(await scheme(world)),
  property_id: world.property.id,
  monthly_sum: '1000.00',
});
const march = async (world: World) => ({
  scheme_id: (await make(world, contractSumsApi.create, sumInput)).scheme_id,
  month: '2026-03-01',
});
const ofScheme = { ...inBooksOf, create: notFound };

/** The demo's final month. */
const final = async (world: World) =>
  (await make(world, assessmentsApi.list, () => ({ sortColumn: 'id', limit: 1 }))).items[0]!;

async function weightInput(world: World) {
  const programme = world.api.db
    .selectFrom('programmes')
    .select('id')
    .where('contract_id', '=', world.contract_id);
  return {
    ...(await scheme(world)),
    maintenance_id: (await programme.executeTakeFirstOrThrow()).id,
    weight: 3,
  };
}

export const assessmentSamples = [
  ...resourceSamples(schemesApi, inBooksOf, schemeInput),
  sample(schemesApi.search, { scope: hidden, shows: 'Brightline' }),
  ...resourceSamples(contractSumsApi, ofScheme, sumInput),
  ...resourceSamples(maintenanceWeightsApi, ofScheme, weightInput, 'Harbourside'),
  ...resourceSamples(deductionRatesApi, ofScheme, async (world) => ({
    ...(await scheme(world)),
    description: MARK,
    unit: 'day',
    rates: '10.00',
  })),
  sample(assessmentsApi.list, { scope: hidden, shows: 'Brightline' }),
  ...[assessmentsApi.get, assessmentsApi.report, assessmentsApi.preview, assessmentsApi.deductions].map(
    (endpoint) => sample(endpoint, { scope: notFound, shows: 'Harbour West', input: final }),
  ),
  sample(assessmentsApi.items, {
    scope: notFound,
    shows: 'Harbour',
    input: async (world) => ({ ...(await final(world)), month: TODAY, source: 'orders' as const }),
  }),
  sample(assessmentsApi.enter, {
    scope: notFound,
    input: async (world) => ({
      ...(await march(world)),
      feedback: [{ property_id: world.property.id, feedback_from_rc: '70' }],
    }),
  }),
  sample(assessmentsApi.adjust, {
    scope: notFound,
    input: async (world) => ({
      ...(await march(world)),
      property_id: world.property.id,
      points: '2',
      reason: 'Storm',
    }),
  }),
  sample(assessmentsApi.enterDeductions, {
    scope: notFound,
    input: async (world) => ({ ...(await march(world)), items: [] }),
  }),
  sample(assessmentsApi.finalise, { scope: notFound, input: march }),
  ...[
    assessmentsApi.exportOrders,
    assessmentsApi.exportInterim,
    assessmentsApi.exportDeductions,
    assessmentsApi.exportFinal,
  ].map((endpoint) => sample(endpoint, { scope: notFound, shows: '%PDF', input: final })),
];

import * as z from 'zod';
import { byContract, contractColumns } from '../contracts/places';
import { column, field, lookupEndpoint, option, resourceEndpoints } from '../core';

const PATH = '/api/performance-assesment-settings';
const modules = ['performance_assessment'] as const;

/** What a score is made of. The system measures the first three. */
export const sourceLabels = {
  orders: 'Orders on time',
  jobs: 'Jobs done',
  issues: 'Issues resolved on time',
  rc: "Residents' feedback",
  sm: "Site manager's feedback",
} as const;

export type ScoreSource = keyof typeof sourceLabels;
export const scoreSources = Object.keys(sourceLabels) as ScoreSource[];

const scheme = z.object({
  ...contractColumns,
  supplier_contract_id: column.id(),
  supplier_contract_code: column.text('Supplier contract'),
  supplier_id: column.id(),
  supplier_name: column.text('Supplier'),
  orders_weight: column.number('Orders'),
  jobs_weight: column.number('Jobs'),
  issues_weight: column.number('Issues'),
  rc_weight: column.number('Residents'),
  sm_weight: column.number('Site manager'),
  pass_score: column.decimal('Pass score'),
  percent_per_point: column.decimal('Deducted per point (%)'),
  max_percent: column.decimal('At most (%)'),
  property_count: column.number('Properties'),
  monthly_sum: column.money('Monthly sum'),
});

export type Scheme = z.output<typeof scheme>;

const weight = field.wholeNumber(0, 100);

/** How one supplier contract is assessed. The weights add up to 100. A change leaves final months as they are. */
export const schemesApi = {
  ...resourceEndpoints(PATH, {
    noun: ['assessment scheme', 'assessment schemes'],
    modules,
    row: scheme,
    params: byContract,
    defaultSort: { column: 'supplier_contract_code', direction: 'asc' },
    fixed: { contract_id: field.id, supplier_contract_id: field.id },
    details: {
      orders_weight: weight,
      jobs_weight: weight,
      issues_weight: weight,
      rc_weight: weight,
      sm_weight: weight,
      /** Each point below it costs `percent_per_point` of a property's monthly sum, up to `max_percent`. */
      pass_score: field.percent,
      percent_per_point: field.percent,
      max_percent: field.percent,
    },
  }),
  search: lookupEndpoint(`GET ${PATH}/search`, {
    summary: 'Find an assessment scheme',
    row: option,
    params: byContract,
  }),
};

const ofScheme = { ...contractColumns, scheme_id: column.id() };
const common = {
  modules,
  params: z.object({ scheme_id: field.id.optional() }),
  fixed: { scheme_id: field.id },
};

const contractSum = z.object({
  ...ofScheme,
  property_id: column.id(),
  property_name: column.text('Property'),
  monthly_sum: column.money('Monthly sum'),
});

/** The properties that are scored, each with all that lies beneath it. None lies within another. */
export const contractSumsApi = resourceEndpoints(`${PATH}/contract-sum`, {
  ...common,
  noun: ['contract sum', 'contract sums'],
  row: contractSum,
  defaultSort: { column: 'property_name', direction: 'asc' },
  details: { property_id: field.id, monthly_sum: field.money },
});

const maintenanceWeight = z.object({
  ...ofScheme,
  maintenance_id: column.id(),
  programme_name: column.text('Programme'),
  weight: column.number('Each job counts as'),
});

/** A job of a programme that has no weight counts as 1. */
export const maintenanceWeightsApi = resourceEndpoints(`${PATH}/maintenance-weight`, {
  ...common,
  noun: ['maintenance weight', 'maintenance weights'],
  row: maintenanceWeight,
  defaultSort: { column: 'programme_name', direction: 'asc' },
  details: { maintenance_id: field.id, weight },
});

const deductionRate = z.object({
  ...ofScheme,
  description: column.text('Breach'),
  unit: column.text('Unit'),
  rates: column.money('Rate'),
});

export const deductionRatesApi = resourceEndpoints(`${PATH}/rates-of-deduction`, {
  ...common,
  noun: ['rate of deduction', 'rates of deduction'],
  row: deductionRate,
  defaultSort: { column: 'description', direction: 'asc' },
  details: { description: field.text(200), unit: field.text(30), rates: field.positiveMoney },
});

export type ContractSum = z.output<typeof contractSum>;
export type MaintenanceWeight = z.output<typeof maintenanceWeight>;
export type DeductionRate = z.output<typeof deductionRate>;

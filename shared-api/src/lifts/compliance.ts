import * as z from 'zod';
import { byContract, inContract, locationColumns } from '../contracts/places';
import {
  column,
  endpoint,
  exportEndpoint,
  field,
  figure,
  importEndpoints,
  listEndpoint,
  lookupEndpoint,
  option,
  resourceEndpoints,
  type Statuses,
} from '../core';
import { uploads } from '../platform/attachments';

/** From the worst to the best. At risk: the deadline is near, and no job is planned by then. */
export const complianceStates = {
  Overdue: 'danger',
  'No record': 'warning',
  'At risk': 'warning',
  Compliant: 'success',
} as const satisfies Statuses;
export type ComplianceState = keyof typeof complianceStates;

/** Each by what its certificate is called. */
export const liftChecks = {
  service: 'Service',
  annual_test: 'Annual test',
  load_test: 'Load test',
  permit: 'Permit',
} as const;
export type LiftCheck = keyof typeof liftChecks;

/** The checks that recur at an interval, and that a job can meet. A permit has its own date. */
export const recurringChecks = ['service', 'annual_test', 'load_test'] as const;
export type RecurringCheck = (typeof recurringChecks)[number];

/** What shows that a check was last met: a job, or a certificate with its file if it has one. */
const evidence = z
  .object({
    date: z.string(),
    name: z.string().nullable(),
    job_id: z.number().nullable(),
    certificate_id: z.number().nullable(),
    file_id: z.number().nullable(),
  })
  .nullable();

export type LiftEvidence = z.output<typeof evidence>;

const row = z.object({
  ...locationColumns,
  equipment_tag: column.text('Lift'),
  postal_code: column.text('Postal code').nullable(),
  state: column.status('Compliance', complianceStates),
  is_running: column.boolean('Running'),
  service_state: column.status('Service', complianceStates),
  service_due: column.date('Service due').nullable(),
  service_planned: column.date('Service planned').nullable(),
  service_evidence: evidence,
  annual_test_state: column.status('Annual test', complianceStates),
  annual_test_due: column.date('Annual test due').nullable(),
  annual_test_planned: column.date('Annual test planned').nullable(),
  annual_test_evidence: evidence,
  load_test_state: column.status('Load test', complianceStates),
  load_test_due: column.date('Load test due').nullable(),
  load_test_planned: column.date('Load test planned').nullable(),
  load_test_evidence: evidence,
  permit_state: column.status('Permit', complianceStates),
  permit_due: column.date('Permit expires').nullable(),
  permit_evidence: evidence,
});

export type LiftCompliance = z.output<typeof row>;

const READ = 'lift_compliance:read';
const PATH = '/api/lift-compliance';

const list = listEndpoint(`GET ${PATH}`, {
  noun: ['lift', 'lifts'],
  access: READ,
  row,
  params: byContract,
  defaultSort: { column: 'equipment_tag', direction: 'asc' },
});

const months = field.wholeNumber(1, 240);
const programmeIds = field.list(field.id, 50).default([]);

const rules = z.object({
  contract_id: field.id,
  /** A service is due by the end of the calendar month that lies so many after the last. */
  service_months: months,
  annual_test_months: months,
  load_test_months: months,
  warn_days: field.wholeNumber(0, 365),
  service_programme_ids: programmeIds,
  annual_test_programme_ids: programmeIds,
  load_test_programme_ids: programmeIds,
});

export type LiftRules = z.output<typeof rules>;

export const defaultLiftRules = {
  service_months: 1,
  annual_test_months: 12,
  load_test_months: 60,
  warn_days: 45,
};

export const complianceApi = {
  list,
  export: exportEndpoint(list),
  figures: endpoint(`GET ${PATH}/figures`, {
    summary: 'Count the lifts in each state of compliance, and those that are stopped',
    access: READ,
    input: byContract,
    output: z.object({ items: z.array(figure) }),
  }),
  rules: endpoint(`GET ${PATH}/rules/{contract_id}`, {
    summary: "Read a lift contract's intervals, and the programmes whose jobs meet each check",
    access: READ,
    input: inContract,
    output: rules,
  }),
  saveRules: endpoint(`PUT ${PATH}/rules/{contract_id}`, {
    summary: "Set a lift contract's intervals, and the programmes whose jobs meet each check",
    access: 'lift_compliance:allow_set_lift_rules',
    input: rules,
    output: rules,
  }),
  lifts: lookupEndpoint(`GET ${PATH}/lifts`, { summary: 'Find a lift', row: option }),
  contracts: lookupEndpoint(`GET ${PATH}/contracts`, { summary: 'Find a lift contract', row: option }),
};

export const certificateKinds = Object.values(liftChecks);

const certificate = z.object({
  ...locationColumns,
  equipment_id: column.id(),
  equipment_tag: column.text('Lift'),
  kind: column.choice('Kind', certificateKinds),
  reference: column.text('Number').nullable(),
  issued_on: column.date('Date'),
  expires_on: column.date('Expires').nullable(),
  file_id: column.id().nullable(),
  file_name: column.text('File').nullable(),
});

export type LiftCertificate = z.output<typeof certificate>;

/** A permit, or the record of a check that was not done as a job here. */
export const liftCertificatesApi = {
  ...resourceEndpoints('/api/lift-certificates', {
    noun: ['certificate', 'certificates'],
    modules: ['lift_compliance'],
    row: certificate,
    params: byContract.extend({ equipment_id: field.id.optional() }),
    defaultSort: { column: 'issued_on', direction: 'desc' },
    fixed: { equipment_id: field.id },
    details: {
      kind: field.oneOf(certificateKinds),
      reference: field.optionalText(60),
      issued_on: field.date,
      /** Only a permit has one. */
      expires_on: field.optional(field.date),
      files: uploads.default([]),
    },
  }),
  import: importEndpoints('/api/lift-certificates/import', {
    noun: 'certificates',
    access: 'lift_compliance:create',
    params: inContract,
  }),
};

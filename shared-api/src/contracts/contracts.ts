import * as z from 'zod';
import { bulkEndpoint, column, endpoint, exportEndpoint, field, listEndpoint, type Statuses } from '../core';

export const contractStatuses = {
  Draft: 'neutral',
  Active: 'success',
  Expired: 'warning',
  Terminated: 'danger',
  Closed: 'neutral',
  Reopening: 'info',
} as const satisfies Statuses;

export type ContractStatus = keyof typeof contractStatuses;

export const contractMoves: Record<ContractStatus, readonly ContractStatus[]> = {
  Draft: ['Active'],
  Active: ['Expired', 'Terminated', 'Closed'],
  Expired: ['Reopening'],
  Terminated: ['Reopening'],
  Closed: ['Reopening'],
  Reopening: ['Active'],
};

export const contractKinds = ['Facility', 'Lift'] as const;
export type ContractKind = (typeof contractKinds)[number];

export const contractAttachmentTypes = ['Agreement', 'Insurance', 'Drawing', 'Correspondence', 'Other'];

/** In the order in which each needs the ones before it. */
export const setUpSteps = [
  'properties',
  'service_categories',
  'equipment',
  'rates',
  'slas',
  'checklists',
  'supplier_contracts',
  'programmes',
  'fm_officers',
] as const;
export type SetUpStep = (typeof setUpSteps)[number];

export const term = z.object({ id: z.number(), start_date: z.string(), end_date: z.string() });
export type Term = z.output<typeof term>;

/** A term with an id is changed, one without is added, and one that is left out is deleted. */
export const termsInput = z.object({
  id: field.id,
  version: field.version,
  contract_terms: field
    .list(z.object({ id: field.optional(field.id), start_date: field.date, end_date: field.date }), 50)
    .min(1, 'A contract needs at least one term'),
});
export type TermsInput = z.output<typeof termsInput>;

const contractRow = z.object({
  id: column.id(),
  version: column.number(),
  code: column.text('Code'),
  name: column.text('Contract'),
  client_id: column.id(),
  client_name: column.text('Client'),
  kind: column.choice('Kind', contractKinds),
  status: column.status('Status', contractStatuses),
  start_date: column.date('Starts').nullable(),
  end_date: column.date('Ends').nullable(),
  contract_sum: column.money('Contract sum').nullable(),
  description: column.text('Description').nullable(),
  time_zone: column.text('Time zone'),
});

const contract = contractRow.extend({
  contract_terms: z.array(term),
  case_settings: z.object({ is_use_nlt_case_module: z.boolean() }),
});

const heading = contractRow.pick({ id: true, code: true, name: true, status: true, time_zone: true });

export type ContractHeading = z.output<typeof heading>;
export type ContractRow = z.output<typeof contractRow>;
export type Contract = z.output<typeof contract>;

const contractInput = z.object({
  code: field.text(20),
  name: field.text(),
  client_id: field.id,
  kind: field.oneOf(contractKinds),
  /** The start of the first term, and the end of the last. */
  start_date: field.date,
  end_date: field.date,
  contract_sum: field.optional(field.money),
  description: field.optionalText(2000),
  time_zone: field.optional(field.timeZone),
});

export type ContractInput = z.output<typeof contractInput>;

const list = listEndpoint('GET /api/contracts', {
  noun: ['client contract', 'client contracts'],
  access: 'client_contract_listing:read',
  row: contractRow,
  defaultSort: { column: 'code', direction: 'asc' },
  whyNotSelectable: ({ status }) =>
    status === 'Active' || status === 'Reopening' ? `The contract is ${status}` : undefined,
});

export const contractsApi = {
  list,
  export: exportEndpoint(list),
  get: endpoint('GET /api/contracts/{id}', {
    summary: 'Read a client contract',
    access: 'client_contract_listing:read',
    alsoOpenTo: ['contractinfo:read'],
    input: field.byId,
    output: contract,
  }),
  heading: endpoint('GET /api/contracts/{id}/heading', {
    summary: 'Read what every tab of a contract shows above itself',
    access: 'signed-in',
    input: field.byId,
    output: heading,
  }),
  setUp: endpoint('GET /api/contracts/{id}/set-up', {
    summary: 'Count what a contract has of each thing that it needs',
    access: 'contractinfo:read',
    input: field.byId,
    output: z.record(z.enum(setUpSteps), z.number()),
  }),
  saveTerms: endpoint('PUT /api/contracts/{id}/terms', {
    summary: "Replace a client contract's terms",
    access: 'contractinfo:update',
    input: termsInput,
    output: contract,
  }),
  attach: endpoint('POST /api/contracts/attachments/{id}', {
    summary: 'Attach a file to a client contract, or with `attachment_id`, change one',
    access: 'contractinfo:update',
    input: z.object({
      id: field.id,
      attachment: field.file().optional(),
      attachment_type: field.optionalText(50),
      attachment_title: field.optionalText(),
      attachment_id: field.optional(field.id),
    }),
    output: field.byId,
  }),
  create: endpoint('POST /api/contracts', {
    summary: 'Create a draft client contract',
    changesSession: true,
    access: 'client_contract_listing:create',
    input: contractInput,
    output: contract,
  }),
  update: endpoint('PUT /api/contracts/{id}', {
    summary: 'Update a client contract',
    access: 'contractinfo:update',
    input: contractInput.extend({ id: field.id, version: field.version }),
    output: contract,
  }),
  setStatus: endpoint('PUT /api/contracts/{id}/status', {
    summary: 'Move a client contract to another status',
    access: 'contractinfo:update',
    input: z.object({ id: field.id, status: field.oneOf(Object.keys(contractStatuses) as ContractStatus[]) }),
    output: contract,
  }),
  delete: bulkEndpoint('DELETE /api/contracts', {
    summary: 'Delete client contracts that nothing refers to',
    access: 'client_contract_listing:delete',
  }),
};

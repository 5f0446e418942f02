import * as z from 'zod';
import { column, endpoint, field, listEndpoint, lookupEndpoint, option, resourceEndpoints } from '../core';
import { type ContractStatus, contractStatuses, term, termsInput } from './contracts';
import { byContract, contractColumns, inContract } from './places';

const row = z.object({
  ...contractColumns,
  code: column.text('Code'),
  name: column.text('Supplier contract'),
  supplier_id: column.id(),
  supplier_name: column.text('Supplier'),
  vendor_linking_id: column.id(),
  status: column.status('Status', contractStatuses),
  start_date: column.date('Starts'),
  end_date: column.date('Ends'),
  contract_sum: column.money('Contract sum').nullable(),
  /** Of its orders that are not cancelled. */
  ordered_total: column.money('Ordered'),
  description: column.text('Description').nullable(),
  time_zone: column.text(),
});

const supplierContract = row.extend({
  contract_terms: z.array(term),
  /** Whether any of its terms shares a day with a term of the client contract. */
  overlaps_client_terms: z.boolean(),
  /** What it has on each tab. With no category or no property, it covers them all. */
  counts: z.record(z.enum(['service_categories', 'properties', 'prices', 'programmes', 'staff']), z.number()),
});

const heading = row.pick({
  id: true,
  code: true,
  name: true,
  status: true,
  contract_id: true,
  contract_name: true,
  supplier_id: true,
  supplier_name: true,
  vendor_linking_id: true,
  time_zone: true,
});

export type SupplierContractRow = z.output<typeof row>;
export type SupplierContract = z.output<typeof supplierContract>;
export type SupplierContractHeading = z.output<typeof heading>;

const listing = {
  noun: ['supplier contract', 'supplier contracts'],
  row,
  defaultSort: { column: 'code', direction: 'asc' },
} as const;

export const supplierContractsApi = {
  ...resourceEndpoints('/api/s-contracts', {
    ...listing,
    modules: ['supplier_contract_listing', 'supplier_contract_info'],
    detail: supplierContract,
    params: byContract,
    whyNotSelectable: ({ status }) =>
      status === 'Active' || status === 'Reopening' ? `The contract is ${status}` : undefined,
    /** `contract_id` is the client contract that it serves. */
    fixed: { contract_id: field.id, supplier_id: field.id },
    details: {
      code: field.text(20),
      name: field.text(),
      /** The start of the first term, and the end of the last. */
      start_date: field.date,
      end_date: field.date,
      contract_sum: field.optional(field.money),
      description: field.optionalText(2000),
    },
  }),
  ofClientContract: listEndpoint('GET /api/contracts/{contract_id}/related-supplier', {
    ...listing,
    access: 'supplier_contract_listing:read',
    params: inContract,
  }),
  heading: endpoint('GET /api/s-contracts/{id}/heading', {
    summary: 'Read what every tab of a supplier contract shows above itself',
    access: 'signed-in',
    input: field.byId,
    output: heading,
  }),
  setStatus: endpoint('PUT /api/s-contracts/{id}/status', {
    summary: 'Move a supplier contract to another status',
    access: 'supplier_contract_info:update',
    input: z.object({ id: field.id, status: field.oneOf(Object.keys(contractStatuses) as ContractStatus[]) }),
    output: supplierContract,
  }),
  saveTerms: endpoint('PUT /api/s-contracts/{id}/terms', {
    summary: "Replace a supplier contract's terms",
    access: 'supplier_contract_info:update',
    input: termsInput,
    output: supplierContract,
  }),
  search: lookupEndpoint('GET /api/s-contracts/search', {
    summary: 'Find a supplier contract',
    row: option,
    params: inContract,
  }),
};

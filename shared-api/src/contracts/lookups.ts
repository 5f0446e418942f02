import * as z from 'zod';
import { endpoint, field, lookupEndpoint, option } from '../core';
import { contractKinds } from './contracts';
import { workTypes } from './rates';

const inContract = z.object({ contract_id: field.id });

const rateOption = option.extend({
  unit_price: z.string(),
  unit_of_measurement: z.string(),
  min_qty: z.number(),
  max_qty: z.number(),
});

export type RateOption = z.output<typeof rateOption>;

export const contractLookups = {
  contracts: lookupEndpoint('GET /api/contracts/search', {
    summary: 'Find among the contracts where the caller has a duty',
    row: option.extend({ time_zone: z.string() }),
    /** `permission` keeps the contracts where the caller holds it, and `for_work` only the active ones of those. */
    params: z.object({
      permission: z.string().max(100).optional(),
      for_work: z.string().max(100).optional(),
      /** Only those of this client company. */
      company_id: field.id.optional(),
      kind: z.enum(contractKinds).optional(),
    }),
  }),
  clients: lookupEndpoint('GET /api/contracts/clients/search', {
    summary: 'Find a client company',
    row: option,
  }),
  properties: lookupEndpoint('GET /api/properties/search', {
    summary: 'Find a property by name, code, street or postal code',
    row: option,
    params: inContract,
  }),
  suppliers: lookupEndpoint('GET /api/vendor-linkings/suppliers/search', {
    summary: 'Find a supplier that is linked to a contract',
    row: option,
    params: inContract,
  }),
  serviceCategories: lookupEndpoint('GET /api/service-category/search', {
    summary: "Find one of a contract's service categories",
    row: option,
    params: inContract,
  }),
  priorities: endpoint('GET /api/sla/priorities', {
    summary: "Name the priorities that a contract's work can have, most urgent first",
    access: 'signed-in',
    input: inContract.extend({ service_category_id: field.id.optional() }),
    output: z.object({ names: z.array(z.string()), default_name: z.string() }),
  }),
  workRules: endpoint('GET /api/contracts/{contract_id}/work-rules', {
    summary: 'Read the settings that decide what a new case or order must give',
    access: 'signed-in',
    input: inContract,
    output: z.object({
      requires_category: z.boolean(),
      allows_free_lines: z.boolean(),
      time_zone: z.string(),
    }),
  }),
  rates: lookupEndpoint('GET /api/sor/search', {
    summary: "Find one of a supplier's rates, at the price in force on a date",
    row: rateOption,
    /** With a location or an order type, it leaves out the rates that are limited to others. */
    params: inContract.extend({
      supplier_id: field.id,
      date: field.date.optional(),
      property_id: field.id.optional(),
      order_type: field.oneOf(workTypes).optional(),
    }),
  }),
};

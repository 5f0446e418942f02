import * as z from 'zod';
import { field, lookupEndpoint, option } from '../core';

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
    /** `for_work` keeps the active contracts where the caller holds that permission. */
    params: z.object({ for_work: z.string().max(100).optional() }),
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
  rates: lookupEndpoint('GET /api/sor/search', {
    summary: "Find one of a supplier's rates, at the price in force on a date",
    row: rateOption,
    params: inContract.extend({ supplier_id: field.id, date: field.date.optional() }),
  }),
};

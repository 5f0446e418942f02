import * as z from 'zod';
import { byContract, inContract, recordColumns } from '../contracts/places';
import { column, field, lookupEndpoint, option } from '../core';

export const liftColumns = {
  ...recordColumns,
  contract_id: column.id(),
  contract_name: column.text('Contract'),
  towncouncil: column.text('Town council'),
  supplier_id: column.id(),
  company_name: column.text('Lift company'),
  equipment_id: column.id(),
  lift_code: column.text('Lift'),
  property_id: column.id(),
  lft: column.text(),
  location: column.text('Location'),
  postal_code: column.text('Postal code').nullable(),
  time_zone: column.text(),
};

/** A supplier's own user leaves it out. */
export const supplierInput = { supplier_id: field.optional(field.id) };

const liftOption = option.extend({
  contract_id: z.number(),
  property_id: z.number(),
  towncouncil: z.string(),
  location: z.string(),
  postal_code: z.string().nullable(),
});

export type LiftOption = z.output<typeof liftOption>;

export const lmuLookups = {
  lifts: lookupEndpoint('GET /api/lmu-adhoc/lifts/search', {
    summary:
      'Find a lift in use by its code, block or postal code. A supplier finds those that its contract covers',
    row: liftOption,
    params: byContract,
  }),
  partLocations: lookupEndpoint('GET /api/lmu-adhoc/part-locations/search', {
    summary: 'Find the spot on a lift where a part is replaced',
    row: option,
    params: inContract,
  }),
};

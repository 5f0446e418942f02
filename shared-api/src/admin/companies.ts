import * as z from 'zod';
import { column, field, lookupEndpoint, option, resourceEndpoints } from '../core';

/** An agent is the firm that manages the estates. */
export const companyKinds = ['Client', 'Supplier', 'Agent'] as const;

const row = z.object({
  id: column.id(),
  version: column.number(),
  name: column.text('Company'),
  kind: column.choice('Kind', companyKinds),
  is_supplier: column.boolean(),
  is_client: column.boolean(),
  uen: column.text('UEN').nullable(),
  is_gst_registered: column.boolean('GST-registered'),
  active: column.boolean('Active'),
});

export type Company = z.output<typeof row>;

export const companiesApi = {
  ...resourceEndpoints('/api/organizations', {
    noun: ['company', 'companies'],
    modules: [],
    masterModule: 'companies',
    row,
    defaultSort: { column: 'name', direction: 'asc' },
    fixed: { is_supplier: field.flag(), is_client: field.flag() },
    details: { name: field.text(), uen: field.optionalText(20), is_gst_registered: field.flag(true) },
  }),
  search: lookupEndpoint('GET /api/organizations/search', {
    summary: 'Find a company. Those who may not view companies find only their own',
    row: option,
    params: z.object({ is_supplier: z.boolean().optional() }),
  }),
};

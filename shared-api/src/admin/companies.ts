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
  phone: column.text('Phone').nullable(),
  address: column.text('Address').nullable(),
  user_count: column.number('Active users'),
  is_gst_registered: column.boolean('GST-registered'),
  active: column.boolean('Active'),
});

const detail = row.extend({
  /** Those that it is the client of or is linked to, within the caller's duties. */
  contracts: z.array(z.object({ id: z.number(), code: z.string(), name: z.string(), status: z.string() })),
});

export type CompanyDetail = z.output<typeof detail>;
export type Company = z.output<typeof row>;

const companies = resourceEndpoints('/api/organizations', {
  noun: ['company', 'companies'],
  modules: [],
  masterModule: 'companies',
  row,
  detail,
  params: z.object({ kind: field.oneOf(companyKinds).optional() }),
  defaultSort: { column: 'name', direction: 'asc' },
  fixed: { is_supplier: field.flag(), is_client: field.flag() },
  details: {
    name: field.text(),
    uen: field.optionalText(20),
    phone: field.optionalText(40),
    is_gst_registered: field.flag(true),
    /** The users of a company that is not active cannot sign in. */
    active: field.flag(true),
  },
});

export const companiesApi = {
  ...companies,
  all: {
    ...companies.list,
    path: '/api/organizations/all',
    summary: 'List all companies on one page',
    defaultLimit: -1,
  },
  search: lookupEndpoint('GET /api/organizations/search', {
    summary: 'Find a company. Those who may not view companies find only their own',
    row: option,
    params: z.object({ is_supplier: z.boolean().optional() }),
  }),
};

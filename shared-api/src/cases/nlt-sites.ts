import * as z from 'zod';
import { byContract, inContract } from '../contracts/places';
import { propertyTypes } from '../contracts/properties';
import {
  bulkEndpoint,
  column,
  endpoint,
  exportEndpoint,
  field,
  importMessages,
  importProblem,
  listEndpoint,
  lookupEndpoint,
  option,
} from '../core';

export const nltContractsApi = {
  search: lookupEndpoint('GET /api/contracts/nlt-contracts', {
    summary: "Find among the caller's contracts that have the NLT module on",
    row: option,
    /** `permission` keeps those where the caller holds it. */
    params: z.object({ permission: z.string().max(100).optional() }),
  }),
};

const siteRow = z.object({
  id: column.id(),
  contract_id: column.id(),
  property_id: column.id(),
  lft: column.text(),
  postcode: column.text('Postcode'),
  building_number: column.text('Building no.').nullable(),
  street_name: column.text('Street').nullable(),
  building_name: column.text('Building name').nullable(),
  /** Null: the row is the building itself. */
  unit_number: column.text('Unit').nullable(),
  building_type: column.text('Building type').nullable(),
  site_type: column.text('Site type').nullable(),
  serving_cabinet: column.text('Serving cabinet').nullable(),
  centre_office: column.text('Centre office').nullable(),
  building_status: column.text('Building status').nullable(),
  rejection: column.text('Rejection').nullable(),
  res_status: column.text('RES status').nullable(),
  remarks: column.text('Remarks').nullable(),
  otc: column.money('OTC').nullable(),
  contract_name: column.text('Contract'),
});

export type CoveredSite = z.output<typeof siteRow>;

const sites = listEndpoint('GET /api/nlt-covered-site', {
  noun: ['covered site', 'covered sites'],
  access: 'nlt_property:read',
  row: siteRow,
  params: byContract,
  defaultSort: { column: 'postcode', direction: 'asc' },
});

const importing = { access: 'nlt_property:create' } as const;

export const coveredSitesApi = {
  list: sites,
  export: exportEndpoint(sites),

  import: endpoint('POST /api/nlt-covered-site/import', {
    summary:
      'Import buildings and their units from two CSV files, joined by postcode. Each becomes a location',
    ...importing,
    input: inContract.extend({
      /** The buildings. */
      file_import: field.file(importMessages.noFile),
      file_units: field.file().optional(),
      dry_run: z.boolean().optional(),
      skip_bad_rows: z.boolean().optional(),
      decimal_mark: field.oneOf(['point', 'comma']).optional(),
    }),
    output: z.object({
      total: z.number(),
      created: z.number(),
      updated: z.number(),
      unchanged: z.number(),
      rejected: z.number(),
      problems: z.array(importProblem),
      notices: z.array(z.string()),
      import_log_id: z.number().nullable(),
    }),
  }),

  template: endpoint('GET /api/nlt-covered-site/import/template', {
    summary: 'Download the import template for buildings or for units',
    ...importing,
    input: z.object({ file: field.oneOf(['buildings', 'units']).default('buildings') }),
    output: 'file',
  }),

  delete: bulkEndpoint('DELETE /api/nlt-covered-site', {
    summary: 'Take sites out of the coverage, and with a building its units. Their locations stay',
    access: 'nlt_property:delete',
    params: byContract,
  }),
};

const propertyRow = z.object({
  id: column.id(),
  contract_id: column.id(),
  lft: column.text(),
  name: column.text('Name'),
  type: column.choice('Type', propertyTypes),
  root_path: column.text('Full location'),
  street_no: column.text('Building no.').nullable(),
  street_name: column.text('Street').nullable(),
  unit_no: column.text('Unit').nullable(),
  postal_code: column.text('Postal code').nullable(),
  centre_office: column.text('Centre office').nullable(),
  is_covered: column.boolean('Covered'),
  open_cases: column.number('Open cases'),
  contract_name: column.text('Contract'),
});

export type NltProperty = z.output<typeof propertyRow>;

export const nltPropertyTypes = [...propertyTypes, 'All'] as const;

const properties = listEndpoint('GET /api/nlt-properties', {
  noun: ['NLT property', 'NLT properties'],
  access: 'nlt_property:read',
  row: propertyRow,
  /** `type` is Building, unless it is given or the filter names a type. */
  params: byContract.extend({ type: field.oneOf(nltPropertyTypes).optional() }),
  defaultSort: { column: 'root_path', direction: 'asc' },
});

/** The locations of contracts that have the NLT module on, and any other that is a covered site. */
export const nltPropertiesApi = { list: properties, export: exportEndpoint(properties) };

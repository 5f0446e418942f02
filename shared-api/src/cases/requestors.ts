import * as z from 'zod';
import {
  byContract,
  byOwner,
  contractColumns,
  copied,
  inContract,
  ownerColumns,
  ownerInput,
} from '../contracts/places';
import { column, endpoint, field, lookupEndpoint, option, resourceEndpoints } from '../core';

const typeRow = z.object({
  ...ownerColumns,
  name: column.text('Requestor type'),
  description: column.text('Description').nullable(),
  active: column.boolean('Active'),
});

export type RequestorType = z.output<typeof typeRow>;

const types = resourceEndpoints('/api/case-requestor-types', {
  noun: ['requestor type', 'requestor types'],
  modules: ['case_settings'],
  masterModule: 'master_case_requestor_type',
  row: typeRow,
  params: byOwner,
  defaultSort: { column: 'name', direction: 'asc' },
  fixed: ownerInput,
  details: { name: field.text(100), description: field.optionalText(), active: field.flag(true) },
});

/** Cases take their contract's own types. The masters are there to be copied. */
export const requestorTypesApi = {
  ...types,
  clone: endpoint('POST /api/case-requestor-types/clone', {
    summary: 'Copy requestor types to a contract: those named, or else every active master',
    access: 'case_settings:create',
    input: inContract.extend({ ids: field.list(field.id, 500).optional() }),
    output: copied,
  }),
  search: lookupEndpoint('GET /api/case-requestor-types/search', {
    summary: "Find one of a contract's active requestor types",
    row: option,
    params: inContract,
  }),
};

const companyRow = z.object({
  ...contractColumns,
  name: column.text('Company'),
  requestor_type_id: column.id().nullable(),
  requestor_type: column.text('Requestor type').nullable(),
  email_domain: column.text('Email domain').nullable(),
});

export type RequestorCompany = z.output<typeof companyRow>;

export const requestorCompaniesApi = {
  ...resourceEndpoints('/api/case-requestor-companies', {
    noun: ['requestor company', 'requestor companies'],
    modules: ['case_settings'],
    row: companyRow,
    params: byContract,
    defaultSort: { column: 'name', direction: 'asc' },
    fixed: inContract.shape,
    details: {
      name: field.text(),
      requestor_type_id: field.optional(field.id),
      /** A requestor with an address there is taken to be of this company. */
      email_domain: field.optional(
        field.text().toLowerCase().regex(z.regexes.domain, 'Enter a domain such as example.com'),
      ),
    },
  }),
  search: lookupEndpoint('GET /api/case-requestor-companies/search', {
    summary: 'Find a requestor company',
    row: option,
    params: inContract,
  }),
};

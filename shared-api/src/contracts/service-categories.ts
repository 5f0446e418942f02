import * as z from 'zod';
import {
  column,
  endpoint,
  exportEndpoint,
  field,
  type Governed,
  importEndpoints,
  listEndpoint,
  lookupEndpoint,
  option,
  pageOf,
  resourceEndpoints,
  withEnabling,
  ruleFor,
} from '../core';
import { byContract, byOwner, copied, inContract, nodeColumns, ownerColumns } from './places';

const governed = {
  modules: ['service_category'],
  masterModule: 'master_service_category',
} as const satisfies Governed;

const row = z.object({
  ...ownerColumns,
  ...nodeColumns,
  fault_types: column.text('Fault types').nullable(),
  active: column.boolean('Active'),
});

export type ServiceCategory = z.output<typeof row>;

const details = z.object({
  name: field.nodeName,
  parent_id: field.optional(field.id),
  active: field.flag(true),
});
const saved = { id: field.id, version: field.version };

export type ServiceCategoryDetails = z.output<typeof details>;

const list = listEndpoint('GET /api/contracts/{contract_id}/service-categories', {
  noun: ['service category', 'service categories'],
  access: 'service_category:read',
  row,
  params: inContract,
  defaultSort: { column: 'path', direction: 'asc' },
});

export const serviceCategoriesApi = {
  ...governed,
  list,
  export: exportEndpoint(list),
  all: endpoint('GET /api/contracts/{contract_id}/all-service-categories', {
    summary: "Read all of a contract's active service categories, parents first",
    access: 'signed-in',
    input: inContract,
    output: pageOf(z.object({ id: z.number(), ...nodeColumns })),
  }),
  tree: endpoint('GET /api/service-category/tree', {
    summary: "Read a contract's tree of categories, or without one the master tree, parents first",
    ...ruleFor(governed, 'read'),
    input: byContract.extend({ root_id: field.id.optional() }),
    output: pageOf(row),
  }),
  create: endpoint('POST /api/contracts/{contract_id}/service-categories', {
    summary: 'Add a service category',
    access: 'service_category:create',
    input: details.extend(inContract.shape),
    output: row,
  }),
  update: endpoint('PUT /api/contracts/{contract_id}/service-categories/{id}', {
    summary: 'Rename, move or deactivate a service category',
    access: 'service_category:update',
    input: details.extend({ ...inContract.shape, ...saved }),
    output: row,
  }),
  deleteOne: endpoint('DELETE /api/contracts/{contract_id}/service-categories/{id}', {
    summary: 'Delete a service category that nothing refers to',
    access: 'service_category:delete',
    input: inContract.extend({ id: field.id }),
    output: field.byId,
  }),
  import: importEndpoints('/api/contracts/{contract_id}/service-categories/import', {
    noun: 'service categories',
    access: 'service_category:create',
    params: inContract,
  }),
  cloneMaster: endpoint('POST /api/contracts/{contract_id}/service-categories/clone-master', {
    summary:
      'Copy the master categories that a contract lacks, with their fault types; with `root_id`, one branch',
    access: 'service_category:create',
    input: inContract.extend({ root_id: field.optional(field.id) }),
    output: copied,
  }),
};

const masterList = listEndpoint('GET /api/master/service-categories', {
  noun: ['master category', 'master categories'],
  access: 'master_service_category:read',
  row,
  defaultSort: { column: 'path', direction: 'asc' },
  defaultLimit: -1,
});

export const masterCategoriesApi = {
  list: masterList,
  export: exportEndpoint(masterList),
  create: endpoint('POST /api/master/service-categories', {
    summary: 'Add a master service category',
    access: 'master_service_category:create',
    input: details,
    output: row,
  }),
  update: endpoint('PUT /api/master/service-categories/{id}', {
    summary: 'Rename, move or deactivate a master service category',
    access: 'master_service_category:update',
    input: details.extend(saved),
    output: row,
  }),
  deleteOne: endpoint('DELETE /api/master/service-categories/{id}', {
    summary: 'Delete a master service category',
    access: 'master_service_category:delete',
    input: field.byId,
    output: field.byId,
  }),
  import: importEndpoints('/api/master/service-categories/import', {
    noun: 'master service categories',
    access: 'master_service_category:create',
    params: field.nothing,
  }),
  search: lookupEndpoint('GET /api/master/service-categories/search', {
    summary: 'Find a master service category',
    row: option,
  }),
};

const faultTypeRow = z.object({
  ...ownerColumns,
  service_category_id: column.id(),
  name: column.text('Fault type'),
  service_category: column.text('Category'),
  active: column.boolean('Active'),
});

export type FaultType = z.output<typeof faultTypeRow>;

export const faultTypesApi = {
  ...withEnabling(
    resourceEndpoints('/api/fault-types', {
      noun: ['fault type', 'fault types'],
      ...governed,
      row: faultTypeRow,
      params: byOwner.extend({ service_category_id: field.id.optional() }),
      defaultSort: { column: 'name', direction: 'asc' },
      fixed: { service_category_id: field.id },
      details: { name: field.text(), active: field.flag(true) },
    }),
  ),
  search: lookupEndpoint('GET /api/fault-types/search', {
    summary: 'Find a fault type of a category, or of one above it',
    row: option,
    params: inContract.extend({ service_category_id: field.id }),
  }),
};

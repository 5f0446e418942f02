import * as z from 'zod';
import {
  bulkEndpoint,
  column,
  endpoint,
  exportEndpoint,
  field,
  importEndpoints,
  listEndpoint,
  pageOf,
} from '../core';

export const propertyTypes = [
  'Zone',
  'Block',
  'Building',
  'Car Park',
  'Level',
  'Unit',
  'Room',
  'Common Area',
] as const;
export type PropertyType = (typeof propertyTypes)[number];

const propertyRow = z.object({
  id: column.id(),
  version: column.number(),
  contract_id: column.id(),
  parent_id: column.id().nullable(),
  lft: column.text(),
  name: column.text('Name'),
  code: column.text('Code').nullable(),
  type: column.choice('Type', propertyTypes),
  parent_path: column.text('Part of').nullable(),
  root_path: column.text(),
  street_no: column.text('Block').nullable(),
  street_name: column.text('Street').nullable(),
  unit_no: column.text('Unit').nullable(),
  building_name: column.text('Building').nullable(),
  postal_code: column.text('Postal code').nullable(),
  country: column.text('Country').nullable(),
  latitude: column.number('Latitude').nullable(),
  longitude: column.number('Longitude').nullable(),
  floors: column.number('Floors').nullable(),
  dwelling_units: column.number('Dwellings').nullable(),
  year_completed: column.number('Year built').nullable(),
  effective_date: column.date('Managed from').nullable(),
  /** These two follow the version in force, if the property has one. */
  lettable: column.boolean('Lettable'),
  configured_as: column.text('Configured as').nullable(),
  /** Its own, or that of the nearest property above it. */
  department_code: column.text('Department').nullable(),
  monthly_rent: column.money('Monthly rent').nullable(),
});

export type Property = z.output<typeof propertyRow>;

const degrees = (limit: number): z.ZodNumber =>
  z
    .number()
    .min(-limit, `Enter degrees from -${limit} to ${limit}`)
    .max(limit, `Enter degrees from -${limit} to ${limit}`);

/** The rules for each detail of a property. The form and the import share them. */
export const propertyDetails = z.object({
  name: field.nodeName,
  code: field.optionalText(40),
  type: field.oneOf(propertyTypes),
  street_no: field.optionalText(20),
  street_name: field.optionalText(),
  unit_no: field.optionalText(20),
  building_name: field.optionalText(),
  postal_code: field.optionalText(12),
  country: field.optionalText(60),
  latitude: field.optional(degrees(90)),
  longitude: field.optional(degrees(180)),
  floors: field.optional(field.wholeNumber(0, 300)),
  dwelling_units: field.optional(field.wholeNumber(0, 100_000)),
  year_completed: field.optional(field.wholeNumber(1600, 2199)),
  effective_date: field.optional(field.date),
  lettable: z.boolean().default(false),
  monthly_rent: field.optional(field.money),
});

export type PropertyDetails = z.output<typeof propertyDetails>;

const sharedDetails = z.object({
  type: field.oneOf(propertyTypes).optional(),
  street_name: field.text().optional(),
  building_name: field.text().optional(),
  postal_code: field.text(12).optional(),
  country: field.text(60).optional(),
  effective_date: field.date.optional(),
  lettable: z.boolean().optional(),
  monthly_rent: field.money.optional(),
});

const inContract = z.object({ contract_id: field.id });
const oneProperty = inContract.extend({ id: field.id });

const list = listEndpoint('GET /api/contracts/{contract_id}/properties', {
  noun: ['property', 'properties'],
  access: 'properties:read',
  row: propertyRow,
  /** `within` keeps one property and everything beneath it. */
  params: inContract.extend({ within: field.id.optional() }),
  defaultSort: { column: 'root_path', direction: 'asc' },
});

const treeNode = z.object({
  id: z.number(),
  name: z.string(),
  type: z.enum(propertyTypes),
  children: z.number(),
});
export type PropertyNode = z.output<typeof treeNode>;

export const propertiesApi = {
  list,
  export: exportEndpoint(list),
  import: importEndpoints('/api/contracts/{contract_id}/properties/import', {
    noun: 'properties',
    access: 'properties:create',
    params: inContract,
  }),
  tree: endpoint('GET /api/properties/tree', {
    summary: "Read one level of a contract's property tree; without a parent, the top of the caller's scope",
    access: 'signed-in',
    input: inContract.extend({
      parent_id: field.id.optional(),
      page: field.wholeNumber(1, 100_000).optional(),
    }),
    output: pageOf(treeNode),
  }),
  get: endpoint('GET /api/contracts/{contract_id}/properties/{id}', {
    summary: 'Read a property',
    access: 'properties:read',
    input: oneProperty,
    output: propertyRow,
  }),
  types: listEndpoint('GET /api/property-types', {
    noun: ['property type', 'property types'],
    access: 'signed-in',
    row: z.object({ id: column.id(), name: column.text('Type') }),
    defaultSort: { column: 'id', direction: 'asc' },
  }),
  checkPostalCode: endpoint('POST /api/properties/check-existing-postal-code', {
    summary:
      'Find the properties that have a postal code already. Sharing one is allowed, so this only warns',
    access: 'properties:read',
    input: inContract.extend({ postal_code: field.text(12), except_id: field.optional(field.id) }),
    output: z.object({
      exists: z.boolean(),
      properties: z.array(z.object({ id: z.number(), root_path: z.string() })),
    }),
  }),
  move: endpoint('PUT /api/contracts/{contract_id}/properties/{id}/parent', {
    summary: 'Move a property, with all that is beneath it',
    changesSession: true,
    access: 'properties:update',
    input: oneProperty.extend({ parent_id: field.optional(field.id) }),
    output: propertyRow,
  }),
  massEdit: bulkEndpoint('PUT /api/contracts/{contract_id}/properties', {
    summary: 'Give many properties the same details. What is left out stays as it is',
    access: 'properties:update',
    params: inContract.extend({ within: field.id.optional(), ...sharedDetails.shape }),
  }),
  create: endpoint('POST /api/contracts/{contract_id}/properties', {
    summary: 'Add a property',
    access: 'properties:create',
    input: propertyDetails.extend({ contract_id: field.id, parent_id: field.optional(field.id) }),
    output: propertyRow,
  }),
  update: endpoint('PUT /api/contracts/{contract_id}/properties/{id}', {
    summary: 'Update a property',
    access: 'properties:update',
    input: propertyDetails.extend({ ...oneProperty.shape, version: field.version }),
    output: propertyRow,
  }),
  deleteOne: endpoint('DELETE /api/contracts/{contract_id}/properties/{id}', {
    summary: 'Delete a property that nothing refers to',
    access: 'properties:delete',
    input: oneProperty,
    output: field.byId,
  }),
  delete: bulkEndpoint('DELETE /api/contracts/{contract_id}/properties', {
    summary: 'Delete properties that nothing refers to',
    access: 'properties:delete',
    params: inContract.extend({ within: field.id.optional() }),
  }),
};

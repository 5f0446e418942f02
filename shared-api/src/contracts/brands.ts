import * as z from 'zod';
import {
  column,
  deleteOneEndpoint,
  endpoint,
  field,
  lookupEndpoint,
  option,
  resourceEndpoints,
  ruleFor,
} from '../core';
import { structureGoverned } from './equipment-structure';
import { byContract, byOwner, ownerColumns, recordColumns } from './places';

const brandRow = z.object({
  ...recordColumns,
  name: column.text('Brand'),
  type_count: column.number('Equipment types'),
});

export type Brand = z.output<typeof brandRow>;

/** The installation has each brand once. */
export const brandsApi = {
  ...resourceEndpoints('/api/master/brands', {
    noun: ['brand', 'brands'],
    modules: [],
    masterModule: 'master_brands',
    row: brandRow,
    defaultSort: { column: 'name', direction: 'asc' },
    defaultLimit: -1,
    fixed: {},
    details: { name: field.text() },
  }),
  search: lookupEndpoint('GET /api/equipment/all-brands', { summary: 'Find a brand', row: option }),
};

const typeBrandRow = z.object({
  ...ownerColumns,
  equipment_group_id: column.id(),
  brand_id: column.id(),
  name: column.text('Brand'),
  equipment_group: column.text('Equipment type'),
  models: column.text('Models').nullable(),
});

export type TypeBrand = z.output<typeof typeBrandRow>;

/** A brand as linked to one equipment type. Its id is a `type_brand_id`. A name that is new becomes a brand. */
const typeBrands = resourceEndpoints('/api/equipment/brands', {
  noun: ['brand of a type', 'brands of types'],
  ...structureGoverned,
  row: typeBrandRow,
  params: byOwner.extend({ equipment_group_id: field.id.optional() }),
  defaultSort: { column: 'name', direction: 'asc' },
  fixed: { equipment_group_id: field.id },
  details: { name: field.text() },
});

export const typeBrandsApi = {
  ...typeBrands,
  deleteOne: deleteOneEndpoint(typeBrands),
  link: endpoint('POST /api/equipment/type-brand-link', {
    summary: 'Link a brand to an equipment type',
    ...ruleFor(structureGoverned, 'create'),
    input: z.object({ equipment_group_id: field.id, brand_id: field.id }),
    output: typeBrandRow,
  }),
  unlink: endpoint('DELETE /api/equipment/type-brand-link', {
    summary: 'Take a brand off an equipment type, with its models',
    ...ruleFor(structureGoverned, 'delete'),
    input: z.object({ type_brand_id: field.id }),
    output: field.byId,
  }),
  search: lookupEndpoint('GET /api/equipment/brands/search', {
    summary: "Find one of an equipment type's brands",
    row: option,
    params: byContract.extend({ equipment_group_id: field.id }),
  }),
};

const modelRow = z.object({
  ...ownerColumns,
  type_brand_id: column.id(),
  equipment_group_id: column.id(),
  name: column.text('Model'),
  brand: column.text('Brand'),
});

export type EquipmentModel = z.output<typeof modelRow>;

const models = resourceEndpoints('/api/equipment/models', {
  noun: ['model', 'models'],
  ...structureGoverned,
  row: modelRow,
  params: byOwner.extend({ type_brand_id: field.id.optional(), equipment_group_id: field.id.optional() }),
  defaultSort: { column: 'name', direction: 'asc' },
  fixed: { type_brand_id: field.id },
  details: { name: field.text() },
});

export const modelsApi = {
  ...models,
  deleteOne: deleteOneEndpoint(models),
  search: lookupEndpoint('GET /api/equipment/models/search', {
    summary: "Find one of a brand's models",
    row: option,
    params: byContract.extend({ type_brand_id: field.id }),
  }),
};

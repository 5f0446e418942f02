import * as z from 'zod';
import {
  bulkEndpoint,
  column,
  endpoint,
  exportEndpoint,
  field,
  importEndpoints,
  listEndpoint,
} from '../core';
import { equipmentRow } from './equipment';
import { contractColumns, copied, locationColumns } from './places';
import { programmeRow } from './programmes';
import { propertyTypes } from './properties';
import { versionStatuses } from './property-records';

const ofSupplierContract = z.object({ supplier_contract_id: field.id });

const categoryRow = z.object({
  ...contractColumns,
  service_category_id: column.id(),
  path: column.text('Category'),
});
const propertyRow = z.object({
  ...locationColumns,
  type: column.choice('Type', propertyTypes),
  postal_code: column.text('Postal code').nullable(),
});

export type CoveredCategory = z.output<typeof categoryRow>;
export type CoveredProperty = z.output<typeof propertyRow>;

const someIds = field.list(field.id, 500).min(1, 'Please select a item');

const equipment = listEndpoint('GET /api/s-contracts/{supplier_contract_id}/equipment', {
  noun: ['asset', 'assets'],
  access: 'supplier_contract_equipment:read',
  row: equipmentRow,
  params: ofSupplierContract,
  defaultSort: { column: 'equipment_tag', direction: 'asc' },
});

/** A category or a property is covered with all beneath it. A supplier contract that names none covers them all. */
export const coverageApi = {
  categories: listEndpoint('GET /api/s-contracts/{supplier_contract_id}/service-categories', {
    noun: ['category', 'categories'],
    access: 'supplier_contract_service_category:read',
    row: categoryRow,
    params: ofSupplierContract,
    defaultSort: { column: 'path', direction: 'asc' },
  }),
  addCategories: endpoint('POST /api/s-contracts/service-categories', {
    summary: "Add some of the client contract's categories to a supplier contract",
    access: 'supplier_contract_service_category:create',
    input: ofSupplierContract.extend({ service_category_ids: someIds }),
    output: copied,
  }),
  removeCategories: bulkEndpoint('DELETE /api/s-contracts/{supplier_contract_id}/service-categories', {
    summary: 'Take categories off a supplier contract',
    access: 'supplier_contract_service_category:delete',
    params: ofSupplierContract,
  }),
  properties: listEndpoint('GET /api/s-contracts/{supplier_contract_id}/properties', {
    noun: ['property', 'properties'],
    access: 'supplier_contract_property:read',
    row: propertyRow,
    params: ofSupplierContract,
    defaultSort: { column: 'root_path', direction: 'asc' },
  }),
  addProperties: endpoint('POST /api/s-contracts/properties', {
    summary: "Add some of the client contract's properties to a supplier contract",
    access: 'supplier_contract_property:create',
    input: ofSupplierContract.extend({ property_ids: someIds }),
    output: copied,
  }),
  removeProperties: bulkEndpoint('DELETE /api/s-contracts/{supplier_contract_id}/properties', {
    summary: 'Take properties off a supplier contract',
    access: 'supplier_contract_property:delete',
    params: ofSupplierContract,
  }),
  equipment,
  exportEquipment: exportEndpoint(equipment),
  programmes: listEndpoint('GET /api/s-contracts/{supplier_contract_id}/maintenance', {
    noun: ['programme', 'programmes'],
    access: 'supplier_contract_program:read',
    row: programmeRow,
    params: ofSupplierContract,
    defaultSort: { column: 'name', direction: 'asc' },
  }),
};

/** One of the client's rates that the supplier can be given. Its id is the rate's. */
const rateRow = z.object({
  id: column.id(),
  contract_id: column.id(),
  sor_code: column.text('Code'),
  name: column.text('Name'),
  sor_group: column.text('Group'),
  service_category: column.text('Category'),
  unit_of_measurement: column.text('Unit'),
  client_price: column.money("Client's price"),
  /** In force today. Without one, an order pays the client's price. */
  supplier_price: column.money("Supplier's price").nullable(),
  supplier_code: column.text("Supplier's code").nullable(),
  effective_date: column.date('Effective').nullable(),
  next_unit_price: column.money('Next price').nullable(),
  next_effective_date: column.date('Next price from').nullable(),
});

const priceRow = z.object({
  id: column.id(),
  version: column.number(),
  contract_id: column.id(),
  supplier_contract_id: column.id(),
  sor_item_id: column.id(),
  effective_date: column.date('Effective'),
  unit_price: column.money('Unit price'),
  supplier_code: column.text("Supplier's code").nullable(),
  status: column.status('Status', versionStatuses),
});

export type SupplierRate = z.output<typeof rateRow>;
export type SupplierPrice = z.output<typeof priceRow>;

const price = z.object({
  sor_item_id: field.id,
  effective_date: field.date,
  unit_price: field.money,
  supplier_code: field.optionalText(40),
});

const rates = listEndpoint('GET /api/s-contracts/{supplier_contract_id}/sor', {
  noun: ['rate', 'rates'],
  access: 'supplier_contract_sor:read',
  row: rateRow,
  params: ofSupplierContract.extend({ group_id: field.id.optional() }),
  defaultSort: { column: 'sor_code', direction: 'asc' },
});

const ofRate = ofSupplierContract.extend({ sor_item_id: field.id.optional() });

export const supplierPricesApi = {
  rates,
  exportRates: exportEndpoint(rates),
  list: listEndpoint('GET /api/s-contracts/{supplier_contract_id}/vendor-linking-sor', {
    noun: ['price', 'prices'],
    access: 'supplier_contract_sor:read',
    row: priceRow,
    params: ofRate,
    defaultSort: { column: 'effective_date', direction: 'desc' },
  }),
  create: endpoint('POST /api/s-contracts/{supplier_contract_id}/vendor-linking-sor', {
    summary: "Give a supplier its own price for one of the client's rates, from a date",
    access: 'supplier_contract_sor:create',
    input: price.extend(ofSupplierContract.shape),
    output: priceRow,
  }),
  update: endpoint('PUT /api/s-contracts/sor/{sor_item_id}/vendor-linking-sor/{id}', {
    summary: "Correct a supplier's price",
    access: 'supplier_contract_sor:update',
    input: price.extend({ id: field.id, version: field.version }),
    output: priceRow,
  }),
  delete: bulkEndpoint('DELETE /api/s-contracts/{supplier_contract_id}/vendor-linking-sor', {
    summary: "Delete a supplier's prices. Orders keep what they were raised at",
    access: 'supplier_contract_sor:delete',
    params: ofRate,
  }),
  import: importEndpoints('/api/s-contracts/{supplier_contract_id}/vendor-linking-sor/import', {
    noun: "a supplier's prices",
    access: 'supplier_contract_sor:create',
    params: ofSupplierContract.extend({ contract_id: field.id }),
  }),
};

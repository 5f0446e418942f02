import * as z from 'zod';
import { column, endpoint, field, lookupEndpoint, option, resourceEndpoints, type Statuses } from '../core';
import { byContract, byProperty, contractColumns, copied, inContract, locationColumns } from './places';

const atProperty = { contract_id: field.id, property_id: field.id };

/** Of a dated version: superseded, in force today, or still to come. */
export const versionStatuses = {
  Past: 'neutral',
  Active: 'success',
  Future: 'info',
} as const satisfies Statuses;
export type VersionStatus = keyof typeof versionStatuses;

const versionRow = z.object({
  ...locationColumns,
  effective_date: column.date('Effective'),
  status: column.status('Status', versionStatuses),
  is_current: column.boolean(),
  configured_as: column.text('Configured as'),
  lettable: column.boolean('Lettable'),
  remarks: column.text('Remarks').nullable(),
});

export type PropertyVersion = z.output<typeof versionRow>;

export const propertyVersionsApi = resourceEndpoints('/api/properties/versionings', {
  noun: ['property version', 'property versions'],
  modules: ['properties'],
  row: versionRow,
  params: byProperty,
  defaultSort: { column: 'effective_date', direction: 'desc' },
  whyNotSelectable: ({ is_current }) => (is_current ? 'The version is the current one' : undefined),
  fixed: atProperty,
  details: {
    effective_date: field.date,
    configured_as: field.text(),
    lettable: field.flag(),
    remarks: field.optionalText(500),
  },
});

const departmentRow = z.object({
  ...locationColumns,
  code: column.text('Code'),
  name: column.text('Department'),
});

export type DepartmentCode = z.output<typeof departmentRow>;

/** A code holds for its property and all beneath it. An order keeps the one that its location had. */
export const departmentCodesApi = resourceEndpoints('/api/property-department-codes', {
  noun: ['department code', 'department codes'],
  modules: ['properties'],
  row: departmentRow,
  params: byProperty,
  defaultSort: { column: 'root_path', direction: 'asc' },
  fixed: inContract.shape,
  details: { property_id: field.id, code: field.text(30), name: field.text() },
});

const contactRow = z.object({
  ...locationColumns,
  name: column.text('Name'),
  designation: column.text('Role').nullable(),
  phone: column.text('Phone').nullable(),
  email: column.text('Email').nullable(),
  remarks: column.text('Remarks').nullable(),
});

export type ContactSite = z.output<typeof contactRow>;

/** Loose, so that an extension or a second number fits. */
const phone = field.text(40).regex(/\d(\D?\d){2}/, 'Enter a phone number, such as 6123 4567');

/** Whom a supplier asks on arriving. An order shows those of its location and of the properties above it. */
export const contactSitesApi = resourceEndpoints('/api/contact-site', {
  noun: ['site contact', 'site contacts'],
  modules: ['contact_site'],
  row: contactRow,
  params: byProperty,
  defaultSort: { column: 'root_path', direction: 'asc' },
  fixed: inContract.shape,
  details: {
    property_id: field.id,
    name: field.text(),
    designation: field.optionalText(),
    phone: field.optional(phone),
    email: field.optional(field.email),
    remarks: field.optionalText(500),
  },
});

const count = field.wholeNumber(0, 100_000);

const setRow = z.object({
  ...contractColumns,
  name: column.text('Set'),
  summary: column.text('Items'),
  items: z.array(z.object({ name: z.string(), quantity: z.number() })),
});

export type RoomInventorySet = z.output<typeof setRow>;

/** What one kind of room should hold. */
export const roomInventorySetsApi = {
  ...resourceEndpoints('/api/room-inventory-sets', {
    noun: ['inventory set', 'inventory sets'],
    modules: ['properties'],
    row: setRow,
    params: byContract,
    defaultSort: { column: 'name', direction: 'asc' },
    fixed: inContract.shape,
    details: {
      name: field.text(),
      items: field
        .list(z.object({ name: field.text(), quantity: field.wholeNumber(1, 100_000) }), 200)
        .min(1, 'Add at least one item'),
    },
  }),
  search: lookupEndpoint('GET /api/room-inventory-sets/search', {
    summary: 'Find an inventory set',
    row: option,
    params: inContract,
  }),
};

export const itemConditions = ['Good', 'Worn', 'Damaged'] as const;
export type ItemCondition = (typeof itemConditions)[number];

const itemRow = z.object({
  ...locationColumns,
  name: column.text('Item'),
  expected_quantity: column.number('Expected'),
  quantity: column.number('Counted').nullable(),
  shortfall: column.number('Short').nullable(),
  condition: column.choice('Condition', itemConditions),
  /** The day on which the count or the condition last changed. */
  checked_on: column.date('Checked').nullable(),
  remarks: column.text('Remarks').nullable(),
});

export type RoomItem = z.output<typeof itemRow>;

export const roomInventoryApi = {
  ...resourceEndpoints('/api/room-inventory', {
    noun: ['inventory item', 'inventory items'],
    modules: ['properties'],
    row: itemRow,
    params: byProperty,
    defaultSort: { column: 'name', direction: 'asc' },
    fixed: atProperty,
    details: {
      name: field.text(),
      expected_quantity: count,
      quantity: field.optional(count),
      condition: field.oneOf(itemConditions).default('Good'),
      remarks: field.optionalText(500),
    },
  }),
  applySet: endpoint('POST /api/room-inventory/apply-set', {
    summary: 'Add the items of a set that a room lacks',
    access: 'properties:create',
    input: z.object({ ...atProperty, room_inventory_set_id: field.id }),
    output: copied,
  }),
};

import * as z from 'zod';
import {
  column,
  endpoint,
  field,
  importEndpoints,
  importProblem,
  listEndpoint,
  lookupEndpoint,
  option,
  resourceEndpoints,
  selectionShape,
  type Statuses,
} from '../core';
import { customFieldKinds } from '../platform/custom-fields';
import { byContract, inContract, locationColumns } from './places';

export const equipmentStatuses = {
  Active: 'success',
  'Out of Service': 'warning',
  Retired: 'neutral',
  Replaced: 'neutral',
} as const satisfies Statuses;

export type EquipmentStatus = keyof typeof equipmentStatuses;

/** The moves that a person makes. Replacing an asset makes it Replaced, for good. */
export const equipmentMoves: Record<EquipmentStatus, readonly EquipmentStatus[]> = {
  Active: ['Out of Service', 'Retired'],
  'Out of Service': ['Active', 'Retired'],
  Retired: ['Active'],
  Replaced: [],
};

export const inUseStatuses: readonly EquipmentStatus[] = ['Active', 'Out of Service'];

export const equipmentAttachmentTypes = ['Photo', 'Manual', 'Warranty', 'Certificate', 'Drawing', 'Other'];

export const equipmentRow = z.object({
  ...locationColumns,
  equipment_tag: column.text('Tag'),
  name: column.text('Name'),
  status: column.status('Status', equipmentStatuses),
  equipment_group_id: column.id(),
  equipment_group: column.text('Type'),
  equipment_group_path: column.text('Full type'),
  type_brand_id: column.id().nullable(),
  brand: column.text('Brand').nullable(),
  model_id: column.id().nullable(),
  model: column.text('Model').nullable(),
  serial_number: column.text('Serial no.').nullable(),
  postal_code: column.text('Postal code').nullable(),
  installation_date: column.date('Installed').nullable(),
  warranty_end: column.date('Warranty ends').nullable(),
  service_tags: z.array(z.string()),
  manufacturer_tags: z.array(z.string()),
  service_tag_list: column.text('Service tags').nullable(),
  manufacturer_tag_list: column.text('Manufacturer tags').nullable(),
  description: column.text('Description').nullable(),
  custom_fields: column.customFields(),
  replaced_by_id: column.id().nullable(),
  time_zone: column.text(),
});

const relative = z.object({
  id: z.number(),
  equipment_tag: z.string(),
  name: z.string(),
  replaced_on: z.string(),
});

const equipment = equipmentRow.extend({
  /** That of its type, or of the nearest type above. */
  service_category_id: z.number().nullable(),
  /** The other places that it serves. */
  location_maps: z.array(z.number()),
  served_locations: z.array(z.object({ id: z.number(), root_path: z.string() })),
  fields: z.array(z.object({ key: z.string(), label: z.string(), kind: z.enum(customFieldKinds) })),
  replaced_by: relative.nullable(),
  /** The assets that stood here before it, latest first. */
  replaces: z.array(relative),
  programmes: z.array(z.object({ id: z.number(), name: z.string(), recurring_mode: z.string().nullable() })),
});

export type EquipmentRow = z.output<typeof equipmentRow>;
export type Equipment = z.output<typeof equipment>;

/** A number travels as text, a date as `YYYY-MM-DD`, and Yes/No as a boolean. */
export const customValues = z.record(
  z.string().max(100),
  z.union([z.string().trim().max(500), z.number(), z.boolean()]).nullable(),
);

export const equipmentDetails = z.object({
  equipment_tag: field.text(100),
  name: field.text(),
  property_id: field.id,
  equipment_group_id: field.id,
  type_brand_id: field.optional(field.id),
  model_id: field.optional(field.id),
  serial_number: field.optionalText(100),
  installation_date: field.optional(field.date),
  warranty_end: field.optional(field.date),
  description: field.optionalText(2000),
  service_tags: field.words(20),
  manufacturer_tags: field.words(20),
  location_maps: field.list(field.id, 100).default([]),
  custom_fields: customValues.default({}),
});

/** `within` keeps a property's branch, and `equipment_group_id` a type's. */
const params = byContract.extend({ within: field.id.optional(), equipment_group_id: field.id.optional() });
const selection = params.extend(selectionShape);

const historyRow = z.object({
  id: column.id(),
  contract_id: column.id(),
  equipment_id: column.id(),
  equipment_tag: column.text('Tag'),
  time_stamp: column.instant('When'),
  action: column.text('What happened'),
  remark: column.text('Remark').nullable(),
  actor: column.text('By').nullable(),
  time_zone: column.text(),
});

export type EquipmentEvent = z.output<typeof historyRow>;

const cobieResult = z.object({
  /** What the workbook gives of each thing, such as Spaces or Brands. */
  parts: z.array(
    z.object({ name: z.string(), created: z.number(), updated: z.number(), unchanged: z.number() }),
  ),
  notices: z.array(z.string()),
  /** A problem's `column` starts with the name of its sheet. */
  problems: z.array(importProblem),
  total: z.number(),
  rejected: z.number(),
  import_log_id: z.number().nullable(),
});

export type CobieResult = z.output<typeof cobieResult>;

export const equipmentApi = {
  ...resourceEndpoints('/api/equipment', {
    noun: ['asset', 'assets'],
    modules: ['equipment'],
    row: equipmentRow,
    detail: equipment,
    params,
    defaultSort: { column: 'equipment_tag', direction: 'asc' },
    fixed: inContract.shape,
    details: equipmentDetails.shape,
  }),
  search: lookupEndpoint('GET /api/equipment/search', {
    summary: 'Find an asset that is in use; with a property, one that is in it or serves it',
    row: option.extend({ property_id: z.number() }),
    params: inContract.extend({ property_id: field.id.optional() }),
  }),
  setStatus: endpoint('POST /api/equipment/{id}/status', {
    summary: 'Take an asset out of service, retire it or bring it back',
    access: 'equipment:update',
    input: z.object({
      id: field.id,
      status: field.oneOf(['Active', 'Out of Service', 'Retired']),
      remark: field.optionalText(2000),
      confirmed: field.confirmed,
    }),
    output: equipment,
  }),
  replace: endpoint('POST /api/equipment/{id}/replace', {
    summary: 'Replace an asset with another, which takes over its location and the places that it served',
    access: 'equipment:update',
    input: z.object({
      id: field.id,
      replaced_by_id: field.id,
      replaced_on: field.date,
      remark: field.optionalText(2000),
    }),
    output: equipment,
  }),
  histories: listEndpoint('GET /api/equipment/histories', {
    noun: ['event', 'events'],
    access: 'equipment:read',
    row: historyRow,
    params: byContract.extend({ equipment_id: field.id.optional() }),
    defaultSort: { column: 'id', direction: 'desc' },
  }),
  report: endpoint('POST /api/equipment/report', {
    summary:
      'Print the selected assets: a page each or one table, as one PDF or with `mutil_file` a zip of one each',
    access: 'equipment:read',
    input: selection.extend({
      format_type: field.oneOf(['detail', 'summary']).default('detail'),
      mutil_file: field.flag(),
    }),
    output: 'file',
  }),
  labels: endpoint('POST /api/equipment/labels', {
    summary: 'Print QR labels for the selected assets, 24 to an A4 sheet of 70 by 37 mm labels',
    access: 'equipment:read',
    /** `skip` leaves out the labels that a part-used sheet has lost. */
    input: selection.extend({ skip: field.wholeNumber(0, 23).default(0) }),
    output: 'file',
  }),
  /** Types that the structure lacks are added beneath `equipment_group_id`, and locations beneath `within`. */
  import: importEndpoints('/api/equipment/import', {
    noun: 'equipment',
    access: 'equipment:create',
    params: params.extend(inContract.shape),
  }),
  importCobie: endpoint('POST /api/equipment/import/cobie', {
    summary: 'Import a COBie workbook as locations, types, brands, equipment, checklists and programmes',
    access: 'equipment:create',
    input: inContract.extend({
      file_import: field.file('Please choose file to import'),
      /** The property that the building goes beneath. */
      parent_id: field.optional(field.id),
      dry_run: z.boolean().optional(),
      skip_bad_rows: z.boolean().optional(),
    }),
    output: cobieResult,
  }),
};

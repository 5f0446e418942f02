import * as z from 'zod';
import { byContract, contractColumns, inContract, locationColumns } from '../contracts/places';
import {
  column,
  endpoint,
  field,
  importEndpoints,
  lookupEndpoint,
  option,
  resourceEndpoints,
  selectionShape,
  type Statuses,
  timelineEntry,
} from '../core';
import { uploads } from '../platform/attachments';

export const replacementStatuses = {
  Draft: 'neutral',
  Confirmed: 'success',
  Cancelled: 'neutral',
} as const satisfies Statuses;
export type ReplacementStatus = keyof typeof replacementStatuses;

const modules = ['parts_replacement'] as const;
const PATH = '/api/equipment/part-replacement-history';

const replacementRow = z.object({
  ...locationColumns,
  replacement_number: column.text('Record no.'),
  status: column.status('Status', replacementStatuses),
  equipment_id: column.id(),
  equipment_tag: column.text('Equipment'),
  replacement_date: column.date('Replaced'),
  parts: column.text('Parts').nullable(),
  supplier_id: column.id(),
  supplier_name: column.text('Supplier'),
  order_id: column.id().nullable(),
  order_number: column.text('Order no.').nullable(),
  total: column.money('Cost'),
  description: column.text('Reason').nullable(),
  created_by_name: column.text('Recorded by'),
  time_zone: column.text(),
});

/** A Confirmed replacement of the same part at the same spot whose warranty had not ended. */
const warranty = z.object({
  replacement_id: z.number(),
  replacement_number: z.string(),
  replacement_date: z.string(),
  warranty_end: z.string(),
  supplier_name: z.string(),
});

const itemRow = z.object({
  ...locationColumns,
  replacement_id: column.id(),
  replacement_number: column.text('Record no.'),
  status: column.status('Status', replacementStatuses),
  equipment_id: column.id(),
  equipment_tag: column.text('Equipment'),
  replacement_date: column.date('Replaced'),
  sor_item_id: column.id(),
  sor_code: column.text('Rate'),
  part: column.text('Part'),
  part_location_id: column.id().nullable(),
  part_location: column.text('Part location').nullable(),
  quantity: column.decimal('Quantity'),
  unit_price: column.money('Unit price'),
  cost: column.money('Cost'),
  warranty_end: column.date('Warranty ends').nullable(),
  supplier_name: column.text('Supplier'),
  under_warranty: warranty.nullable(),
});

const replacement = replacementRow.extend({ items: z.array(itemRow), timeline: z.array(timelineEntry) });

export type PartReplacementRow = z.output<typeof replacementRow>;
export type PartReplacement = z.output<typeof replacement>;
export type ReplacedPart = z.output<typeof itemRow>;
export type ActiveWarranty = z.output<typeof warranty>;

const params = byContract.extend({ equipment_id: field.id.optional() });

/** Only a Draft changes. Confirming it puts its parts in the asset's history, and starts their warranties. */
export const partReplacementsApi = {
  ...resourceEndpoints(PATH, {
    noun: ['part replacement', 'part replacements'],
    modules,
    row: replacementRow,
    detail: replacement,
    params,
    defaultSort: { column: 'replacement_date', direction: 'desc' },
    fixed: { ...inContract.shape, equipment_id: field.id },
    details: {
      /** Today, unless given. */
      replacement_date: field.optional(field.date),
      supplier_id: field.id,
      order_id: field.optional(field.id),
      description: field.optionalText(2000),
    },
  }),
  setStatus: endpoint(`POST ${PATH}/{id}/status`, {
    summary: 'Confirm a part replacement, or cancel it with a reason',
    access: 'parts_replacement:update',
    input: z.object({
      id: field.id,
      status: field.oneOf(['Confirmed', 'Cancelled']),
      remark: field.optionalText(2000),
      files: uploads.default([]),
    }),
    output: replacement,
  }),
  raiseOrder: endpoint(`POST ${PATH}/wo`, {
    summary: 'Raise a corrective order for the parts of a replacement that are not under warranty',
    access: 'order:create',
    input: field.byId,
    output: replacement,
  }),
  import: importEndpoints(`${PATH}/import`, {
    noun: 'replaced parts',
    access: 'parts_replacement:create',
    params: inContract,
  }),
  massPrint: endpoint('POST /api/part-replacement/mass-print', {
    summary: 'Print the selected part replacements as one PDF',
    access: 'parts_replacement:read',
    input: params.extend(selectionShape),
    output: 'file',
  }),
  orders: lookupEndpoint('GET /api/part-replacement/orders/search', {
    summary: "Find one of a supplier's issued orders that can have replaced a part of an asset",
    row: option,
    params: inContract.extend({ equipment_id: field.id, supplier_id: field.id }),
  }),
};

export const replacedPartsApi = {
  ...resourceEndpoints('/api/part-replacement-history-item', {
    noun: ['replaced part', 'replaced parts'],
    modules,
    row: itemRow,
    params: params.extend({ replacement_id: field.id.optional() }),
    defaultSort: { column: 'replacement_date', direction: 'desc' },
    fixed: { replacement_id: field.id },
    details: {
      sor_item_id: field.id,
      part_location_id: field.optional(field.id),
      quantity: field.quantity,
      /** Left out, both come from the rate. A part that was still under warranty then costs nothing. */
      unit_price: field.optional(field.money),
      warranty_end: field.optional(field.date),
    },
  }),
  checkWarranty: endpoint('GET /api/part-replacement-history-item/check-active-warranty', {
    summary: "Say whether an asset's part was under warranty on a date",
    access: 'parts_replacement:read',
    input: z.object({
      equipment_id: field.id,
      sor_item_id: field.id,
      part_location_id: field.id.optional(),
      date: field.date,
    }),
    output: z.object({ warranty: warranty.nullable() }),
  }),
};

const locationRow = z.object({
  ...contractColumns,
  name: column.text('Part location'),
  active: column.boolean('Active'),
});
export type PartLocation = z.output<typeof locationRow>;

/** Where in an asset a part sits, such as "Car door" or "Landing 5". */
export const partLocationsApi = {
  ...resourceEndpoints('/api/part-location', {
    noun: ['part location', 'part locations'],
    modules,
    row: locationRow,
    params: byContract,
    defaultSort: { column: 'name', direction: 'asc' },
    fixed: inContract.shape,
    details: { name: field.text(), active: field.flag(true) },
  }),
  search: lookupEndpoint('GET /api/part-location/search', {
    summary: 'Find a part location',
    row: option,
    params: inContract,
  }),
};

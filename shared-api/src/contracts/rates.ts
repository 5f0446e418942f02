import * as z from 'zod';
import {
  bulkEndpoint,
  column,
  endpoint,
  field,
  importEndpoints,
  lookupEndpoint,
  option,
  resourceEndpoints,
  withEnabling,
  selectionShape,
  type Statuses,
} from '../core';
import { byContract, contractColumns, inContract, nodeColumns } from './places';
import { versionStatuses } from './property-records';

export const rateMessages = { incomplete: 'Please enter in all the fields' } as const;

export const rateStatuses = {
  Active: 'success',
  Future: 'info',
  Inactive: 'neutral',
} as const satisfies Statuses;
export const workTypes = ['Preventive', 'Corrective', 'Reactive'] as const;
export const geoFenceStates = ['Started', 'End', 'Completed'] as const;

/** What each flag does to the jobs that are made from the rate. */
export const rateFlags = {
  checklist_mandatory_complete: 'The checklist must be finished before the job is completed',
  is_pre_condition_checklist_mandatory_complete:
    'The pre-condition checklist must be finished before work starts',
  is_allow_auto_fill_checklist_mobile: 'The checklist may be filled in at one tap',
  is_allow_uploading_photos_gallery_mobile: "Photos may come from the phone's gallery",
  is_allow_time_manual: 'Start and end times may be entered by hand',
  is_allow_job_end: 'Work may be ended while the paperwork stays open',
  is_allow_editing_of_follow_up_after_job_completion: 'Follow-ups may be edited after completion',
  is_allow_user_to_enter_timestamp_for_issue_action_taken:
    "The time of an issue's action may be entered by hand",
  is_allow_auto_creating_cwo_from_jobs_issues: "A job's issue raises a corrective order",
  auto_renew_job: 'Completing a job makes the next one',
  last_activity_to_upcoming_activity: 'The next job is counted from the last completion',
} as const;

export type RateFlag = keyof typeof rateFlags;

function byFlag<Value>(valueOf: (flag: RateFlag) => Value): Record<RateFlag, Value> {
  return Object.fromEntries(
    Object.keys(rateFlags).map((flag) => [flag, valueOf(flag as RateFlag)]),
  ) as Record<RateFlag, Value>;
}

/** The price and its date are those in force today, or those that are still to come if none is. */
const rateRow = z.object({
  ...contractColumns,
  sor_code: column.text('Code'),
  name: column.text('Name'),
  status: column.status('Status', rateStatuses),
  sor_group_id: column.id(),
  sor_group: column.text('Group'),
  service_category_id: column.id(),
  service_category: column.text('Category'),
  unit_of_measurement: column.text('Unit'),
  unit_price: column.money('Unit price'),
  effective_date: column.date('Effective'),
  next_unit_price: column.money('Next price').nullable(),
  next_effective_date: column.date('Next price from').nullable(),
  original_unit_price: column.money('Original price'),
  min_qty: column.number('Min qty'),
  max_qty: column.number('Max qty'),
  default_supplier_id: column.id().nullable(),
  default_supplier: column.text('Supplier').nullable(),
  fm_code_id: column.id().nullable(),
  fm_code: column.text('FM code').nullable(),
  work_type: column.choice('Work type', workTypes).nullable(),
  is_maintenance: column.boolean('Maintenance'),
  description: column.text('Description').nullable(),
  abbreviation: column.text('Abbreviation').nullable(),
  tag: column.text('Tag').nullable(),
  remarks: column.text('Remarks').nullable(),
  active: column.boolean(),
});

const someId = z.number().nullable();
const someText = z.string().nullable();

const rate = rateRow.extend({
  description_one: someText,
  description_two: someText,
  contract_term_id: someId,
  fault_type_id: someId,
  fault_type: someText,
  equipment_group_id: someId,
  equipment_structure_type: someText,
  type_brand_id: someId,
  brand: someText,
  model_id: someId,
  model: someText,
  property_id: someId,
  property_name: someText,
  location_info: someText,
  warranty: z.number().nullable(),
  standard_reference: someText,
  tolerance_period: z.number().nullable(),
  sor_recurring_mode_id: someId,
  checklist_template_id: someId,
  pre_condition_checklist_template_id: someId,
  preset_actions: z.array(z.string()),
  geo_fencing_applicable_states: z.array(z.enum(geoFenceStates)),
  number_of_required_signature: z.number().nullable(),
  ...byFlag(() => z.boolean()),
});

export type RateRow = z.output<typeof rateRow>;
export type RateDetail = z.output<typeof rate>;

/** One of the four inputs whose absence has the specification's own message. */
function essential<Schema extends z.ZodType>(schema: Schema): Schema {
  const check = (value: unknown, context: z.RefinementCtx): unknown => {
    if (value === undefined || value === null || value === '') context.addIssue(rateMessages.incomplete);
    return value;
  };
  return z.preprocess(check, schema) as unknown as Schema;
}

const quantityLimit = field.wholeNumber(0, 9_999_999);

export const rateDetails = z.object({
  sor_code: essential(field.text(40)),
  name: field.text(500),
  sor_group_id: essential(field.id),
  service_category_id: essential(field.id),
  /** Saving sets the price from this date: it corrects the version that starts then, or adds one. */
  effective_date: field.date,
  unit_price: essential(field.money),
  original_unit_price: field.optional(field.money),
  unit_of_measurement: field.text(20),
  min_qty: quantityLimit,
  max_qty: quantityLimit,
  description: field.optionalText(2000),
  description_one: field.optionalText(2000),
  description_two: field.optionalText(2000),
  abbreviation: field.optionalText(20),
  tag: field.optionalText(60),
  remarks: field.optionalText(2000),
  active: field.flag(true),
  /** Each of these four limits where the rate can be ordered: in that term, from that supplier, there, or as that work. */
  contract_term_id: field.optional(field.id),
  default_supplier_id: field.optional(field.id),
  property_id: field.optional(field.id),
  work_type: field.optional(field.oneOf(workTypes)),
  location_info: field.optionalText(),
  fm_code_id: field.optional(field.id),
  fault_type_id: field.optional(field.id),
  equipment_group_id: field.optional(field.id),
  type_brand_id: field.optional(field.id),
  model_id: field.optional(field.id),
  /** In months. */
  warranty: field.optional(field.wholeNumber(0, 600)),
  /** Only such a rate can price a programme, which takes its defaults from the inputs below. */
  is_maintenance: field.flag(),
  standard_reference: field.optionalText(),
  /** In days. */
  tolerance_period: field.optional(field.wholeNumber(0, 365)),
  sor_recurring_mode_id: field.optional(field.id),
  checklist_template_id: field.optional(field.id),
  pre_condition_checklist_template_id: field.optional(field.id),
  preset_actions: field.words(50),
  geo_fencing_applicable_states: field.list(field.oneOf(geoFenceStates), geoFenceStates.length).default([]),
  number_of_required_signature: field.wholeNumber(0, 5).nullable().default(0),
  ...byFlag((flag) => field.flag(flag === 'is_allow_auto_fill_checklist_mobile')),
});

/** `group_id` keeps one group's branch. */
const params = byContract.extend({ group_id: field.id.optional() });

const adjustedPrice = z.object({
  id: z.number(),
  sor_code: z.string(),
  name: z.string(),
  before: z.string(),
  after: z.string(),
});
export type AdjustedPrice = z.output<typeof adjustedPrice>;

export const ratesApi = {
  ...withEnabling(
    resourceEndpoints('/api/sor', {
      noun: ['rate', 'rates'],
      modules: ['sor'],
      row: rateRow,
      detail: rate,
      params,
      defaultSort: { column: 'sor_code', direction: 'asc' },
      fixed: inContract.shape,
      details: rateDetails.shape,
    }),
  ),
  search: lookupEndpoint('GET /api/sor/items/search', {
    summary: "Find one of a contract's rates, whatever its price",
    row: option,
    params: inContract.extend({ is_maintenance: z.boolean().optional() }),
  }),
  clone: bulkEndpoint('POST /api/sor/clone', {
    summary: 'Copy rates, at the price in force, into a group of this or another contract',
    access: 'sor:create',
    params: params.extend({
      to_contract_id: field.id,
      /** Left out, each goes to a group with the same path, which is added if need be. */
      to_group_id: field.id.optional(),
      /** Put after each code, which must be unique in its contract. */
      code_suffix: z.string().trim().max(10).optional(),
      effective_date: field.date,
    }),
  }),
  adjustPrices: endpoint('POST /api/sor/price-adjustment', {
    summary:
      'Give the selected rates a new version, from the price in force on the day before; `dry_run` only previews',
    access: 'sor:update',
    input: params.extend({
      ...selectionShape,
      direction: field.oneOf(['Increase', 'Decrease']),
      by: field.oneOf(['Percent', 'Amount']),
      value: field.quantity,
      effective_date: field.date,
      dry_run: field.flag(),
    }),
    output: z.object({
      total: z.number(),
      /** The first 500. */
      prices: z.array(adjustedPrice),
      skipped: z.array(z.object({ id: z.number(), reason: z.string() })),
    }),
  }),
  import: importEndpoints('/api/sor/import/{contract_id}', {
    noun: 'rates',
    access: 'sor:create',
    params: inContract,
  }),
};

const versionRow = z.object({
  ...contractColumns,
  sor_item_id: column.id(),
  sor_code: column.text('Code'),
  name: column.text('Name'),
  effective_date: column.date('Effective'),
  end_date: column.date('Until').nullable(),
  unit_price: column.money('Unit price'),
  status: column.status('Status', versionStatuses),
});

export type RateVersion = z.output<typeof versionRow>;

export const rateVersionsApi = {
  ...resourceEndpoints('/api/sor/versionings', {
    noun: ['price', 'prices'],
    modules: ['sor'],
    row: versionRow,
    params: byContract.extend({ sor_item_id: field.id.optional() }),
    defaultSort: { column: 'effective_date', direction: 'desc' },
    whyNotSelectable: ({ status }) => (status === 'Future' ? undefined : 'The price has been in force'),
    fixed: { sor_item_id: field.id },
    details: { effective_date: field.date, unit_price: field.money },
  }),
  import: importEndpoints('/api/sor/import/versioning', {
    noun: 'prices',
    access: 'sor:update',
    params: inContract,
  }),
};

const groupRow = z.object({ ...contractColumns, ...nodeColumns, rate_count: column.number('Rates') });

export type RateGroup = z.output<typeof groupRow>;

export const rateGroupsApi = {
  ...resourceEndpoints('/api/sor-group', {
    noun: ['group of rates', 'groups of rates'],
    modules: ['sor'],
    row: groupRow,
    params: byContract,
    defaultSort: { column: 'path', direction: 'asc' },
    fixed: inContract.shape,
    details: { name: field.nodeName, parent_id: field.optional(field.id) },
  }),
  deleteOne: endpoint('DELETE /api/sor-group/{id}', {
    summary:
      'Delete a group and those beneath it. Their rates move to `sor_group_id`, or go too with `deleteItemsInGroup`',
    access: 'sor:delete',
    input: z.object({
      id: field.id,
      sor_group_id: field.optional(field.id),
      deleteItemsInGroup: field.flag(),
    }),
    output: field.byId,
  }),
  search: lookupEndpoint('GET /api/sor-group/search', {
    summary: 'Find a group of rates',
    row: option,
    params: inContract,
  }),
};

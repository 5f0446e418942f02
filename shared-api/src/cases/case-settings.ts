import * as z from 'zod';
import { customFieldKinds } from '../platform/custom-fields';
import { byContract, contractColumns, inContract, nodeColumns } from '../contracts/places';
import { priorityName } from '../contracts/priorities';
import {
  column,
  deleteOneEndpoint,
  endpoint,
  field,
  importEndpoints,
  lookupEndpoint,
  option,
  pageOf,
  resourceEndpoints,
  ruleFor,
} from '../core';

const governed = { modules: ['case_settings'] } as const;

const settings = z.object({
  /** Cases that are logged from now on take the NLT statuses. */
  is_use_nlt_case_module: field.flag(),
  /** A case is flagged once this much of the time to its next target is used. */
  warn_percent: field.wholeNumber(1, 99),
  /** Between an NLT escalation and each of its reminders. */
  reminder_hours: field.wholeNumber(1, 720),
  /** After its work is done. Null: cases are closed by hand. */
  auto_close_days: field.optional(field.wholeNumber(1, 365)),
});

export type CaseSettings = z.output<typeof settings>;

export const caseSettingsApi = {
  ...governed,
  get: endpoint('GET /api/contracts/{contract_id}/case-settings', {
    summary: "Read a contract's case settings",
    ...ruleFor(governed, 'read'),
    input: inContract,
    output: settings,
  }),
  save: endpoint('PUT /api/contracts/{contract_id}/case-settings', {
    summary: "Change a contract's case settings",
    ...ruleFor(governed, 'update'),
    input: settings.extend(inContract.shape),
    output: settings,
  }),
};

export const caseField = z.object({
  id: z.number(),
  version: z.number(),
  /** Names the value in `custom_fields`. It comes from the first label, and never changes. */
  key: z.string(),
  label: z.string(),
  kind: z.enum(customFieldKinds),
  required: z.boolean(),
  choices: z.array(z.string()),
});

export type CaseField = z.output<typeof caseField>;

export const caseFieldsApi = {
  save: endpoint('POST /api/case-settings/custom-field', {
    summary: 'Add a custom field for cases, or with an id change one',
    ...ruleFor(governed, 'update'),
    input: z.object({
      ...inContract.shape,
      id: field.optional(field.id),
      version: field.optional(field.version),
      label: field.text(60),
      kind: field.oneOf(customFieldKinds),
      required: field.flag(),
      choices: field.words(100),
    }),
    output: caseField,
  }),
  delete: endpoint('DELETE /api/case-settings/custom-field/{id}', {
    summary: 'Delete a custom field that no case has a value in',
    ...ruleFor(governed, 'delete'),
    input: field.byId,
    output: field.byId,
  }),
  import: importEndpoints('/api/case-settings/custom-field/import', {
    noun: 'custom fields',
    ...ruleFor(governed, 'update'),
    params: inContract,
  }),
};

const natureRow = z.object({
  ...contractColumns,
  ...nodeColumns,
  service_category_id: column.id().nullable(),
  service_category_name: column.text('Category').nullable(),
  priority_name: column.text('Priority').nullable(),
  is_public: column.boolean('Offered to tenants'),
  is_outage: column.boolean('Outage'),
  active: column.boolean('Active'),
});

export type FeedbackNature = z.output<typeof natureRow>;

const natures = resourceEndpoints('/api/contracts/{contract_id}/nature-feedback', {
  noun: ['nature of feedback', 'natures of feedback'],
  ...governed,
  row: natureRow,
  params: inContract,
  defaultSort: { column: 'path', direction: 'asc' },
  fixed: inContract.shape,
  details: {
    parent_id: field.optional(field.id),
    name: field.nodeName,
    service_category_id: field.optional(field.id),
    priority_name: field.optional(priorityName),
    is_public: field.flag(true),
    /** Tenants' reports of it at one block join the case that is open there. */
    is_outage: field.flag(),
    active: field.flag(true),
  },
});

const inTree = inContract.extend({ id: field.id });

/** A nature gives a case its category and priority. One that names none takes them from the nearest above it. */
export const naturesApi = {
  ...natures,
  get: { ...natures.get, input: inTree },
  update: { ...natures.update, input: natures.update.input.extend(inContract.shape) },
  deleteOne: { ...deleteOneEndpoint(natures), input: inTree },
  branch: endpoint('GET /api/contracts/{contract_id}/tree-nature-feedback/{id}', {
    summary: 'Read a nature of feedback with all that lies beneath it, by path. With 0, it is the whole tree',
    ...ruleFor(governed, 'read'),
    input: inContract.extend({ id: field.wholeNumber(0, 2_147_483_647) }),
    output: pageOf(natureRow),
  }),
  search: lookupEndpoint('GET /api/nature-feedback/search', {
    summary: 'Find an active nature of feedback, with the category and priority that it gives',
    row: option.extend({ service_category_id: z.number().nullable(), priority_name: z.string().nullable() }),
    params: inContract,
  }),
};

const ruleRow = z.object({
  ...contractColumns,
  property_id: column.id().nullable(),
  root_path: column.text('Location').nullable(),
  service_category_id: column.id().nullable(),
  service_category_name: column.text('Category').nullable(),
  operating_hour_id: column.id().nullable(),
  operating_hours: column.text('On duty').nullable(),
  role_id: column.id(),
  role_name: column.text('Role'),
  user_id: column.id().nullable(),
  user_name: column.text('Person').nullable(),
});

export type RoutingRule = z.output<typeof ruleRow>;

const routingRules = resourceEndpoints('/api/contract-setting-role-mapping', {
  noun: ['routing rule', 'routing rules'],
  ...governed,
  row: ruleRow,
  params: byContract,
  defaultSort: { column: 'root_path', direction: 'asc' },
  fixed: inContract.shape,
  details: {
    property_id: field.optional(field.id),
    service_category_id: field.optional(field.id),
    operating_hour_id: field.optional(field.id),
    role_id: field.id,
    user_id: field.optional(field.id),
  },
});

/**
 * A new case takes the rule with the lowest location, then the lowest category, that is on duty and has someone. Among
 * those who hold its role there, the case goes to the one with the fewest open cases.
 */
export const routingRulesApi = {
  ...routingRules,
  roles: lookupEndpoint('GET /api/contract-setting-role-mapping/roles', {
    summary: 'Find a role that may update cases',
    row: option,
    params: inContract,
  }),
};

import * as z from 'zod';
import {
  column,
  deleteOneEndpoint,
  endpoint,
  field,
  type Governed,
  importEndpoints,
  lookupEndpoint,
  option,
  resourceEndpoints,
  withEnabling,
  ruleFor,
} from '../core';
import { byContract, byOwner, copied, inContract, ownerColumns, ownerInput } from './places';

const governed = {
  modules: ['checklist_template'],
  masterModule: 'checklist_template_master',
} as const satisfies Governed;

export const entryKinds = ['Yes/No', 'Choice', 'Number', 'Text', 'Photo', 'Signature'] as const;
export type EntryKind = (typeof entryKinds)[number];

const entryRow = z.object({
  ...ownerColumns,
  checklist_group_id: column.id(),
  sequence: column.number('No.'),
  label: column.text('Entry'),
  kind: column.choice('Kind', entryKinds),
  required: column.boolean('Required'),
  hint: column.text('Guidance').nullable(),
  choices: z.array(z.string()),
  /** Those of the choices that are recorded as a failure. */
  failing_choices: z.array(z.string()),
  /** A number outside these is recorded as a failure, and is not refused. */
  min_value: column.decimal('Lowest').nullable(),
  max_value: column.decimal('Highest').nullable(),
  unit: column.text('Unit').nullable(),
});

const groupRow = z.object({
  ...ownerColumns,
  checklist_template_id: column.id(),
  sequence: column.number('No.'),
  name: column.text('Group'),
});

const templateRow = z.object({
  ...ownerColumns,
  name: column.text('Checklist'),
  description: column.text('Description').nullable(),
  entry_count: column.number('Entries'),
  master_name: column.text('Cloned from').nullable(),
  active: column.boolean('Active'),
});

const template = templateRow.extend({ groups: z.array(groupRow.extend({ entries: z.array(entryRow) })) });

export type ChecklistEntry = z.output<typeof entryRow>;
export type ChecklistGroup = z.output<typeof groupRow>;
export type ChecklistTemplateRow = z.output<typeof templateRow>;
export type ChecklistTemplate = z.output<typeof template>;

export const checklistTemplatesApi = {
  ...withEnabling(
    resourceEndpoints('/api/checklist-templates', {
      noun: ['checklist template', 'checklist templates'],
      ...governed,
      row: templateRow,
      detail: template,
      params: byOwner,
      defaultSort: { column: 'name', direction: 'asc' },
      fixed: ownerInput,
      details: { name: field.text(), description: field.optionalText(2000), active: field.flag(true) },
    }),
  ),
  import: importEndpoints('/api/checklist-templates/import', {
    noun: 'checklist templates',
    ...ruleFor(governed, 'create'),
    params: byContract,
  }),
  cloneMaster: endpoint('POST /api/checklist-templates/clone-master', {
    summary: 'Copy master checklists to a contract, except those whose name it has already',
    access: 'checklist_template:create',
    input: inContract.extend({ ids: field.list(field.id, 200).min(1, 'Please select a item') }),
    output: copied,
  }),
  search: lookupEndpoint('GET /api/checklist-templates/search', {
    summary: "Find one of a contract's checklists, or without a contract, a master one",
    row: option,
    params: byContract,
  }),
};

/** Its place among its siblings, from 1. Left out, a new one goes last and an old one stays. */
const sequence = field.optional(field.wholeNumber(1, 10_000));

const groups = resourceEndpoints('/api/checklist-group', {
  noun: ['checklist group', 'checklist groups'],
  ...governed,
  row: groupRow,
  params: byOwner.extend({ checklist_template_id: field.id.optional() }),
  defaultSort: { column: 'sequence', direction: 'asc' },
  fixed: { checklist_template_id: field.id },
  details: { name: field.text(), sequence },
});

/** Deleting a group deletes its entries. */
export const checklistGroupsApi = { ...groups, deleteOne: deleteOneEndpoint(groups) };

export const checklistEntriesApi = resourceEndpoints('/api/checklist-template-entries', {
  noun: ['checklist entry', 'checklist entries'],
  ...governed,
  row: entryRow,
  params: byOwner.extend({ checklist_group_id: field.id.optional() }),
  defaultSort: { column: 'sequence', direction: 'asc' },
  fixed: { checklist_group_id: field.id },
  details: {
    label: field.text(2000),
    kind: field.oneOf(entryKinds),
    required: field.flag(true),
    hint: field.optionalText(500),
    choices: field.words(30),
    failing_choices: field.words(30),
    min_value: field.optional(field.signedMeasure),
    max_value: field.optional(field.signedMeasure),
    unit: field.optionalText(20),
    sequence,
  },
});

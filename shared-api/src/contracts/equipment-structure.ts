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
  ruleFor,
} from '../core';
import { customFieldKinds } from '../platform/custom-fields';
import { byContract, byOwner, copied, inContract, nodeColumns, ownerColumns, ownerInput } from './places';

export const structureGoverned = {
  modules: ['equipment'],
  masterModule: 'master_equipment_structure',
} as const satisfies Governed;

const groupRow = z.object({
  ...ownerColumns,
  ...nodeColumns,
  /** It holds for the types beneath too, and decides which supplier contracts cover the equipment. */
  service_category_id: column.id().nullable(),
  service_category: column.text('Category').nullable(),
  /** Of this type and those beneath it. */
  equipment_count: column.number('Equipment'),
});

export type EquipmentGroup = z.output<typeof groupRow>;

const groups = resourceEndpoints('/api/equipment/structure', {
  noun: ['equipment type', 'equipment types'],
  ...structureGoverned,
  row: groupRow,
  params: byOwner,
  defaultSort: { column: 'path', direction: 'asc' },
  fixed: ownerInput,
  details: {
    name: field.nodeName,
    parent_id: field.optional(field.id),
    service_category_id: field.optional(field.id),
  },
});

export const equipmentStructureApi = {
  ...groups,
  deleteOne: deleteOneEndpoint(groups),
  import: importEndpoints('/api/equipment/structure/import', {
    noun: 'equipment types',
    ...ruleFor(structureGoverned, 'create'),
    params: byContract,
  }),
  cloneMaster: endpoint('POST /api/equipment/structure/clone-master', {
    summary:
      'Copy the master types that a contract lacks, with their fields, brands and models; with `root_id`, one branch',
    access: 'equipment:create',
    input: inContract.extend({ root_id: field.optional(field.id) }),
    output: copied,
  }),
  search: lookupEndpoint('GET /api/equipment/structure/search', {
    summary: "Find one of a contract's equipment types, or without a contract, a master one",
    row: option,
    params: byContract,
  }),
};

const fieldRow = z.object({
  ...ownerColumns,
  equipment_group_id: column.id(),
  /** Names the value in `custom_fields`. It comes from the first label, and never changes. */
  key: column.text(),
  label: column.text('Field'),
  kind: column.choice('Kind', customFieldKinds),
  required: column.boolean('Required'),
  choices: z.array(z.string()),
  equipment_group: column.text('Defined on'),
});

export type CustomField = z.output<typeof fieldRow>;

export const customFieldsApi = {
  ...resourceEndpoints('/api/equipment/custom-fields', {
    noun: ['custom field', 'custom fields'],
    ...structureGoverned,
    row: fieldRow,
    /** `equipment_group_id` gives the fields that its equipment has: the type's own and those of the types above it. */
    params: byOwner.extend({ equipment_group_id: field.id.optional() }),
    defaultSort: { column: 'id', direction: 'asc' },
    fixed: { equipment_group_id: field.id },
    details: {
      label: field.text(60),
      kind: field.oneOf(customFieldKinds),
      required: field.flag(),
      choices: field.words(100),
    },
  }),
  import: importEndpoints('/api/equipment/structure/import/custom-field', {
    noun: 'custom fields',
    ...ruleFor(structureGoverned, 'create'),
    params: byContract,
  }),
};

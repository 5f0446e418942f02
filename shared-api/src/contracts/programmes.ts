import * as z from 'zod';
import {
  column,
  field,
  importEndpoints,
  lookupEndpoint,
  option,
  resourceEndpoints,
  withEnabling,
} from '../core';
import { byContract, contractColumns, inContract, recordColumns } from './places';
import { propertyTypes } from './properties';

const standardRow = z.object({
  ...recordColumns,
  code: column.text('Code'),
  name: column.text('Standard'),
  authority: column.text('Issued by').nullable(),
  sor_recurring_mode_id: column.id().nullable(),
  recurring_mode: column.text('At least').nullable(),
  checklist_template_id: column.id().nullable(),
  checklist: column.text('Checklist').nullable(),
  description: column.text('Requirements').nullable(),
  active: column.boolean('Active'),
});

export type MaintenanceStandard = z.output<typeof standardRow>;

/** A programme that follows a standard may not recur less often than it, and gets a copy of its master checklist. */
export const standardsApi = {
  ...withEnabling(
    resourceEndpoints('/api/maintenance-standard', {
      noun: ['maintenance standard', 'maintenance standards'],
      modules: [],
      masterModule: 'maintenance_standard',
      row: standardRow,
      defaultSort: { column: 'code', direction: 'asc' },
      fixed: {},
      details: {
        code: field.text(40),
        name: field.text(),
        authority: field.optionalText(),
        sor_recurring_mode_id: field.optional(field.id),
        checklist_template_id: field.optional(field.id),
        description: field.optionalText(4000),
        active: field.flag(true),
      },
    }),
  ),
  import: importEndpoints('/api/sor/maintenance/import-standard', {
    noun: 'maintenance standards',
    access: 'maintenance_standard:create',
    params: field.nothing,
  }),
  search: lookupEndpoint('GET /api/maintenance-standard/search', {
    summary: 'Find a maintenance standard',
    row: option,
  }),
};

export const programmeRow = z.object({
  ...contractColumns,
  name: column.text('Programme'),
  equipment_group_id: column.id().nullable(),
  equipment_group: column.text('Equipment type').nullable(),
  property_type: column.choice('Property type', propertyTypes).nullable(),
  /** The assets in use, or the properties, that it is for. */
  subject_count: column.number('Covers'),
  /** Null: as required. */
  sor_recurring_mode_id: column.id().nullable(),
  recurring_mode: column.text('Recurs').nullable(),
  tolerance_days: column.number('Tolerance (days)'),
  duration_minutes: column.number('Takes (min)').nullable(),
  checklist_template_id: column.id().nullable(),
  checklist: column.text('Checklist').nullable(),
  maintenance_standard_id: column.id().nullable(),
  standard: column.text('Standard').nullable(),
  sor_item_id: column.id().nullable(),
  sor_code: column.text('Rate').nullable(),
  /** Today's: the supplier's own, or else the client's. */
  unit_price: column.money('Price per visit').nullable(),
  yearly_cost: column.money('Cost per year').nullable(),
  supplier_contract_id: column.id().nullable(),
  supplier_name: column.text('Supplier').nullable(),
  team_in_charge_id: column.id().nullable(),
  team_in_charge_name: column.text('Team').nullable(),
  staff_in_charge_id: column.id().nullable(),
  staff_in_charge_name: column.text('In charge').nullable(),
  description: column.text('Description').nullable(),
  active: column.boolean('Active'),
});

export type Programme = z.output<typeof programmeRow>;

export const programmesApi = {
  ...withEnabling(
    resourceEndpoints('/api/maintenance', {
      noun: ['programme', 'programmes'],
      modules: ['client_contract_program', 'maintenance_program'],
      row: programmeRow,
      params: byContract,
      defaultSort: { column: 'name', direction: 'asc' },
      fixed: inContract.shape,
      /** What is left blank is taken from the rate, then from the standard, then from the contract's settings. */
      details: {
        name: field.text(),
        /** A programme is for one equipment type or one property type. */
        equipment_group_id: field.optional(field.id),
        property_type: field.optional(field.oneOf(propertyTypes)),
        sor_item_id: field.optional(field.id),
        maintenance_standard_id: field.optional(field.id),
        sor_recurring_mode_id: field.optional(field.id),
        tolerance_days: field.optional(field.wholeNumber(0, 365)),
        duration_minutes: field.optional(field.wholeNumber(1, 100_000)),
        checklist_template_id: field.optional(field.id),
        supplier_contract_id: field.optional(field.id),
        team_in_charge_id: field.optional(field.id),
        staff_in_charge_id: field.optional(field.id),
        description: field.optionalText(2000),
        active: field.flag(true),
      },
    }),
  ),
  import: importEndpoints('/api/sor/maintenance/import', {
    noun: 'programmes',
    access: 'client_contract_program:create',
    alsoOpenTo: ['maintenance_program:create'],
    params: inContract,
  }),
};

import * as z from 'zod';
import { byContract, contractColumns, inContract } from '../contracts/places';
import { recurrenceUnits } from '../contracts/recurring-modes';
import {
  bulkEndpoint,
  bulkResult,
  column,
  endpoint,
  exportEndpoint,
  field,
  limits,
  listEndpoint,
} from '../core';
import { assigneesInput, raisedOrders } from './job-actions';
import { nonWorkingDayRules, recurrenceInput, recurrencePatterns } from './recurrence';

const scheduleRow = z.object({
  ...contractColumns,
  maintenance_id: column.id(),
  maint_description: column.text('Programme'),
  is_for_equipment: column.boolean(),
  /** Its recurrence in words. */
  rule: column.text('Recurs'),
  start_date: column.date('From'),
  end_date: column.date('To'),
  covers_all: column.boolean('Covers all'),
  subject_count: column.number('Covers'),
  generated_until: column.date('Generated until').nullable(),
  spread_days: column.number(),
  pattern: z.enum(recurrencePatterns),
  every: z.number(),
  unit: z.enum(recurrenceUnits),
  weekdays: z.array(z.number()),
  nth: z.number(),
  is_floating: z.boolean(),
  non_working_day: z.enum(nonWorkingDayRules),
  operating_hour_id: z.number().nullable(),
});

/** Both lists are empty when it covers all. */
const schedule = scheduleRow.extend({
  equipment_list: z.array(z.number()),
  property_list: z.array(z.number()),
});

export type ScheduleRow = z.output<typeof scheduleRow>;
export type Schedule = z.output<typeof schedule>;

const period = { start_date: field.date, end_date: field.date };
const subjectIds = field.list(field.id, limits.bulkRows).default([]);

const details = {
  ...period,
  ...recurrenceInput.shape,
  /** All that the programme is for and that no other of its schedules has, also what is added later. */
  covers_all: field.flag(),
  /** Otherwise these assets, or for a programme on places, these properties. */
  equipment_list: subjectIds,
  property_list: subjectIds,
  /** An Interval's first dates are shared out over this many days from the start, place by place. */
  spread_days: field.wholeNumber(1, 366).default(1),
};

const key = inContract.extend({ id: field.id });
const PATH = '/api/contracts/{contract_id}/maintenance-schedule';

const list = listEndpoint('GET /api/maintenance/schedule', {
  noun: ['schedule', 'schedules'],
  access: 'maintenance_schedule:read',
  row: scheduleRow,
  params: byContract.extend({ maintenance_id: field.id.optional() }),
  defaultSort: { column: 'id', direction: 'desc' },
});

export const generated = z.object({ created: z.number(), orders: raisedOrders });
export type Generated = z.output<typeof generated>;

export const schedulesApi = {
  list,
  export: exportEndpoint(list),
  get: endpoint(`GET ${PATH}/{id}`, {
    summary: 'Read a schedule',
    access: 'maintenance_schedule:read',
    input: key,
    output: schedule,
  }),
  create: endpoint(`POST ${PATH}`, {
    summary: "Schedule a programme. An asset is in only one of a programme's schedules at a time",
    access: 'maintenance_schedule:create',
    input: inContract.extend({ maintenance_id: field.id, ...details }),
    output: schedule,
  }),
  update: endpoint(`PUT ${PATH}/{id}`, {
    summary:
      'Change a schedule. Its untouched jobs that no longer fit are deleted, and the missing ones made',
    access: 'maintenance_schedule:update',
    input: key.extend({ version: field.version, ...details }),
    output: schedule,
  }),
  delete: bulkEndpoint(`DELETE ${PATH}`, {
    summary: 'Delete schedules with their jobs, if nothing has been done on any',
    access: 'maintenance_schedule:delete',
    params: inContract.extend({ maintenance_id: field.id.optional() }),
  }),
  clone: endpoint(`POST ${PATH}-clone`, {
    summary: 'Copy schedules to another period, and perhaps to another programme',
    access: 'maintenance_schedule:create',
    input: inContract.extend({
      items: field.list(field.id, 200).min(1, 'Please select a item'),
      ...period,
      maintenance_id: field.optional(field.id),
    }),
    output: bulkResult,
  }),
  preview: endpoint('POST /api/maintenance/schedule/preview', {
    summary:
      'List the first dates of a recurrence. A floating one is shown as if each job were done on its date',
    access: 'maintenance_schedule:read',
    input: inContract.extend({ ...period, ...recurrenceInput.shape }),
    output: z.object({
      rule: z.string(),
      total: z.number(),
      dates: z.array(z.object({ occurrence_date: z.string(), planned_date: z.string() })),
    }),
  }),
  defaults: endpoint('GET /api/maintenance/{maintenance_id}/schedule-defaults', {
    summary: "Suggest a new schedule from a programme, its rate and the contract's term",
    access: 'maintenance_schedule:read',
    input: z.object({ maintenance_id: field.id }),
    output: z.object({
      contract_id: z.number(),
      is_for_equipment: z.boolean(),
      start_date: z.string(),
      end_date: z.string(),
      every: z.number(),
      unit: z.enum(recurrenceUnits),
      is_floating: z.boolean(),
    }),
  }),
  generate: endpoint('POST /api/contracts/{contract_id}/maintenance/{maintenance_id}/runsheet', {
    summary:
      "Make the jobs that a programme's schedules lack. It reports progress, and can be run any number of times",
    access: 'maintenance_schedule:update',
    input: inContract.extend({
      maintenance_id: field.id,
      /** Schedules. Left out, all of the programme's. */
      ids: field.list(field.id, 1_000).optional(),
      /** Left out, to the end of each schedule. */
      until: field.optional(field.date),
      /** Left out, the programme's own. */
      ...assigneesInput.shape,
      raise_work_order: field.flag(),
    }),
    output: generated,
  }),
};

import * as z from 'zod';
import {
  column,
  endpoint,
  field,
  type Governed,
  listEndpoint,
  lookupEndpoint,
  option,
  resourceEndpoints,
  withEnabling,
} from '../core';
import { byContract, byOwner, contractColumns, copied, inContract, ownerColumns, ownerInput } from './places';
import { priorityName } from './priorities';

/** A year round the clock. */
const minutes = field.wholeNumber(1, 525_600);

/** Each is business time from the moment that the work is raised. */
const times = z.object({
  priority_name: priorityName,
  respond_minutes: field.optional(minutes),
  attend_minutes: field.optional(minutes),
  complete_minutes: minutes,
});

export type PriorityTimes = z.output<typeof times>;

const timeColumns = {
  priority_name: column.text('Priority'),
  respond_minutes: column.number('Respond (min)').nullable(),
  attend_minutes: column.number('Attend (min)').nullable(),
  complete_minutes: column.number('Complete (min)'),
};

const slaRow = z.object({
  ...contractColumns,
  ...timeColumns,
  /** Null: every category that has no SLA of its own for this priority. */
  service_category_id: column.id().nullable(),
  service_category: column.text('Category').nullable(),
  /** Null: round the clock. */
  operating_hour_id: column.id().nullable(),
  operating_hours: column.text('Counted in'),
  description: column.text('When it applies').nullable(),
  active: column.boolean('Active'),
  time_zone: column.text(),
});

export type Sla = z.output<typeof slaRow>;

const counted = {
  service_category_id: field.optional(field.id),
  operating_hour_id: field.optional(field.id),
};

export const slasApi = {
  ...withEnabling(
    resourceEndpoints('/api/sla', {
      noun: ['SLA', 'SLAs'],
      modules: ['sla'],
      row: slaRow,
      params: byContract,
      defaultSort: { column: 'complete_minutes', direction: 'asc' },
      fixed: inContract.shape,
      details: { ...times.shape, ...counted, description: field.optionalText(500), active: field.flag(true) },
    }),
  ),
  applySet: endpoint('POST /api/sla/apply-priority-set', {
    summary: 'Add an SLA for each priority of a set that the contract lacks',
    access: 'sla:create',
    input: inContract.extend({ priority_set_id: field.id, ...counted }),
    output: copied,
  }),
  preview: endpoint('GET /api/sla/preview', {
    summary: 'Work out when so many minutes of business time are up, and which stretches count',
    access: 'sla:read',
    input: inContract.extend({ operating_hour_id: field.id.optional(), start: field.moment, minutes }),
    output: z.object({
      due: z.string(),
      stretches: z.array(z.object({ from: z.string(), to: z.string(), minutes: z.number() })),
      holidays: z.array(z.object({ date: z.string(), name: z.string() })),
    }),
  }),
};

const governed = { modules: ['sla'], masterModule: 'master_priority_set' } as const satisfies Governed;

const setRow = z.object({
  ...ownerColumns,
  priority_title: column.text('Priority set'),
  priority_names: column.text('Priorities').nullable(),
  priority_options: z.array(z.object({ id: z.number(), ...timeColumns })),
});

export type PrioritySet = z.output<typeof setRow>;

function parsedIfText(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

const someTimes = field.list(times, 20).default([]);
/** A list, or its JSON text. */
const priorityOptions = z.preprocess(parsedIfText, someTimes) as unknown as typeof someTimes;

export const prioritySetsApi = {
  ...resourceEndpoints('/api/priority-set', {
    noun: ['priority set', 'priority sets'],
    ...governed,
    row: setRow,
    params: byOwner,
    defaultSort: { column: 'priority_title', direction: 'asc' },
    defaultLimit: -1,
    fixed: ownerInput,
    details: { priority_title: field.text(), priority_options: priorityOptions },
  }),
  ofContract: listEndpoint('GET /api/contracts/{contract_id}/priority-set', {
    noun: ['priority set', 'priority sets'],
    access: 'sla:read',
    row: setRow,
    params: inContract,
    defaultSort: { column: 'priority_title', direction: 'asc' },
    defaultLimit: -1,
  }),
  search: lookupEndpoint('GET /api/priority-set/search', {
    summary: "Find among a contract's priority sets and the master ones",
    row: option,
    params: inContract,
  }),
};

/** A set's `priority_options`, one at a time. */
export const priorityTimesApi = resourceEndpoints('/api/priority-configuration-time', {
  noun: ['priority', 'priorities'],
  ...governed,
  row: z.object({
    ...ownerColumns,
    priority_set_id: column.id(),
    priority_title: column.text('Priority set'),
    ...timeColumns,
  }),
  params: byOwner.extend({ priority_set_id: field.id.optional() }),
  defaultSort: { column: 'complete_minutes', direction: 'asc' },
  fixed: { priority_set_id: field.id },
  details: times.shape,
});

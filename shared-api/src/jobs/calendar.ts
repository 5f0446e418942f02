import * as z from 'zod';
import { byContract } from '../contracts/places';
import { type AccessRule, type Endpoint, endpoint, field, filter } from '../core';
import { type JobStatus, jobStatuses } from './job-moves';
import { jobParams, jobRule } from './jobs';

export const calendarViews = ['day', 'week', 'month'] as const;
export type CalendarView = (typeof calendarViews)[number];

/** How many slots of each length a calendar shows, and how many rows. */
export const calendarSlots: Record<CalendarView, number> = { day: 14, week: 13, month: 12 };
export const CALENDAR_ROWS = 50;

const calendarInput = byContract.extend({
  view: field.oneOf(calendarViews).default('month'),
  /** In the first slot. Weeks start on Monday. */
  date: field.date,
  maintenance_id: field.id.optional(),
  /** Words of the row's tag, name or location. */
  search: z.string().max(200).optional(),
  page: field.wholeNumber(1, 1_000_000).optional(),
});

const status = z.enum(Object.keys(jobStatuses) as JobStatus[]);
const subject = z.object({ id: z.number(), name: z.string(), detail: z.string().nullable() });

/** One row's jobs in one slot. Its other fields are those of the job that most needs attention. */
const slotJobs = z.object({
  subject_id: z.number(),
  slot: z.number(),
  type: z.enum(['Single', 'Overlap']),
  total: z.number(),
  job_id: z.number(),
  job_number: z.string(),
  job_status: status,
  maint_description: z.string(),
  planned_date: z.string(),
});

const calendar = z.object({
  slots: z.array(z.object({ from: z.string(), to: z.string() })),
  /** One of these two has the rows of the page, and `total` counts the rows of all pages. */
  equipmentItems: z.array(subject).optional(),
  propertyItems: z.array(subject).optional(),
  total: z.number(),
  /** The jobs in each slot, over all pages. */
  totals: z.array(z.number()),
  jobItems: z.array(slotJobs),
});

export type CalendarInput = z.output<typeof calendarInput>;
export type RunsheetCalendar = z.output<typeof calendar>;
export type SlotJobs = z.output<typeof slotJobs>;

const calendarEndpoint = (
  path: string,
  summary: string,
  rule: AccessRule,
): Endpoint<typeof calendarInput, typeof calendar> =>
  endpoint(`GET /api/runsheet-calendar/${path}`, {
    summary,
    ...rule,
    input: calendarInput,
    output: calendar,
  });

/** Cancelled and Inactive jobs are left out. */
export const calendarApi = {
  equipment: calendarEndpoint(
    'equipment',
    "Lay out each asset's jobs by day, week or month",
    jobRule('read'),
  ),
  property: calendarEndpoint(
    'property',
    "Lay out each place's jobs, those on its equipment too",
    jobRule('read'),
  ),
  lifts: calendarEndpoint('calendar-view-lift-testing-schedule', "Lay out each lift's jobs", {
    access: 'lift_inspection_scheduling:read',
  }),
};

const pin = z.object({
  property_id: z.number(),
  name: z.string(),
  contract_name: z.string(),
  latitude: z.number(),
  longitude: z.number(),
  total: z.number(),
  by_status: z.partialRecord(status, z.number()),
});

export type JobPin = z.output<typeof pin>;

export const jobMapApi = {
  get: endpoint('GET /api/runsheet/map', {
    summary: "Count the job list's jobs at each place, or at the nearest one above it that has coordinates",
    ...jobRule('read'),
    input: jobParams.extend({ filter: filter.optional() }),
    output: z.object({
      pins: z.array(pin),
      /** Jobs at places that have no coordinates. */
      unplaced: z.number(),
      /** Null: the map has no background. */
      tiles: z.object({ url: z.string(), attribution: z.string() }).nullable(),
    }),
  }),
};

import * as z from 'zod';
import {
  column,
  field,
  type Governed,
  importEndpoints,
  lookupEndpoint,
  option,
  resourceEndpoints,
  ruleFor,
} from '../core';
import { byContract, byOwner, inContract, ownerColumns, ownerInput } from './places';

const governed = { modules: ['sla'], masterModule: 'operating_hours' } as const satisfies Governed;

/** By ISO number less one: Monday is 1. */
export const weekdayNames = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
] as const;

const timeOfDay = z
  .string({ error: 'Enter a time such as 08:30' })
  .regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/, 'Enter a time such as 08:30');

const period = z.object({ weekday: field.wholeNumber(1, 7), opens: timeOfDay, closes: timeOfDay });
export type OpeningPeriod = z.output<typeof period>;

const row = z.object({
  ...ownerColumns,
  name: column.text('Name'),
  /** Such as "Mon-Fri 08:00-18:00; Sat 08:00-13:00". */
  summary: column.text('Hours'),
  closed_on_holidays: column.boolean('Closed on holidays'),
  periods: z.array(period),
});

export type OperatingHours = z.output<typeof row>;

export const operatingHoursApi = {
  ...resourceEndpoints('/api/operating-hour', {
    noun: ['set of operating hours', 'sets of operating hours'],
    ...governed,
    row,
    /** `with_masters` adds the master rows, which a contract may use too. */
    params: byOwner.extend({ with_masters: z.boolean().optional() }),
    defaultSort: { column: 'name', direction: 'asc' },
    fixed: ownerInput,
    details: {
      name: field.text(),
      closed_on_holidays: field.flag(true),
      periods: field.list(period, 42).min(1, 'Give the hours of at least one day'),
    },
  }),
  search: lookupEndpoint('GET /api/operating-hour/search', {
    summary: "Find among a contract's operating hours and the master ones",
    row: option,
    params: inContract,
  }),
};

const holidayRow = z.object({ ...ownerColumns, date: column.date('Date'), name: column.text('Holiday') });

export type Holiday = z.output<typeof holidayRow>;

/** The master rows are the public holidays, which hold on every contract. A contract adds its own closed days. */
export const holidaysApi = {
  ...resourceEndpoints('/api/holidays', {
    noun: ['holiday', 'holidays'],
    ...governed,
    row: holidayRow,
    params: byOwner.extend({ with_masters: z.boolean().optional() }),
    defaultSort: { column: 'date', direction: 'asc' },
    fixed: ownerInput,
    details: { date: field.date, name: field.text() },
  }),
  import: importEndpoints('/api/holidays/import', {
    noun: 'holidays',
    ...ruleFor(governed, 'create'),
    params: byContract,
  }),
};

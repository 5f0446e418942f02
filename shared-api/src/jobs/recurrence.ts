import * as z from 'zod';
import { recurrenceUnits } from '../contracts/recurring-modes';
import { field } from '../core';

export const recurrencePatterns = ['Interval', 'Weekdays', 'Nth weekday'] as const;
export const nonWorkingDayRules = ['Keep', 'Next working day', 'Previous working day'] as const;

export const recurrenceInput = z.object({
  /**
   * Interval: every so many of `unit`. Weekdays: on `weekdays`, every so many weeks. Nth weekday: on the `nth` of
   * `weekdays` in the month, every so many months.
   */
  pattern: field.oneOf(recurrencePatterns).default('Interval'),
  every: field.wholeNumber(1, 999).default(1),
  unit: field.oneOf(recurrenceUnits).default('month'),
  /** Monday is 1. */
  weekdays: field.list(field.wholeNumber(1, 7), 7).default([]),
  /** 5 is the last. */
  nth: field.wholeNumber(1, 5).default(1),
  /** Each date is counted from the last completion, and not from the start. Only for an Interval. */
  is_floating: field.flag(),
  non_working_day: field.oneOf(nonWorkingDayRules).default('Keep'),
  /** Whose open days are working days. Left out, those are Monday to Friday, except public holidays. */
  operating_hour_id: field.optional(field.id),
});

export type Recurrence = z.output<typeof recurrenceInput>;

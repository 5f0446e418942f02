import * as z from 'zod';
import type { Statuses } from '../core';

export const slaStatuses = {
  Running: 'info',
  Paused: 'warning',
  Met: 'success',
  Breached: 'danger',
} as const satisfies Statuses;

export type SlaStatus = keyof typeof slaStatuses;

const target = z.object({
  name: z.enum(['Respond', 'Attend', 'Complete']),
  due: z.string(),
  actual: z.string().nullable(),
  /** Null on cancelled work that did not reach it. */
  status: z.enum(Object.keys(slaStatuses) as SlaStatus[]).nullable(),
  /** The business time from the start to the target. */
  minutes_allowed: z.number(),
  /** In business time, until it was reached or until now. */
  minutes_used: z.number(),
  /** Below zero when it is late. */
  minutes_left: z.number(),
});

/** An SLA clock with all that explains it. */
export const slaWorking = z.object({
  priority: z.string(),
  /** The operating hours that the clock counts. Null: round the clock. */
  hours: z.string().nullable(),
  started_at: z.string().nullable(),
  targets: z.array(target),
  pauses: z.array(
    z.object({
      id: z.number(),
      paused_at: z.string(),
      resumed_at: z.string().nullable(),
      reason: z.string(),
    }),
  ),
  /** Those that the clock passes over. */
  holidays: z.array(z.object({ date: z.string(), name: z.string() })),
});

export type SlaWorking = z.output<typeof slaWorking>;

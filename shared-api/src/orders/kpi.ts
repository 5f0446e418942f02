import * as z from 'zod';
import { priorityName } from '../contracts/priorities';
import { endpoint, field, type Statuses } from '../core';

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
  /** Null on a cancelled order that did not reach it. */
  status: z.enum(Object.keys(slaStatuses) as SlaStatus[]).nullable(),
  /** The business time from the start to the target. */
  minutes_allowed: z.number(),
  /** In business time, until it was reached or until now. */
  minutes_used: z.number(),
  /** Below zero when it is late. */
  minutes_left: z.number(),
});

const kpi = z.object({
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
});

export type OrderKpi = z.output<typeof kpi>;

/** The supplier's clock runs from Issued. Acknowledging is its response, and starting work its attendance. */
export const orderKpiApi = {
  get: endpoint('GET /api/orders/kpi/{id}', {
    summary: "Read an order's SLA targets against what happened",
    access: 'order:read',
    input: field.byId,
    output: kpi,
  }),
  update: endpoint('PUT /api/orders/kpi/{id}', {
    summary:
      "Correct an order's priority or its actual times, with a reason. What is left out stays. For staff only",
    access: 'order:update',
    input: z.object({
      id: field.id,
      priority: field.optional(priorityName),
      responded_at: field.optional(field.moment),
      attended_at: field.optional(field.moment),
      completed_date: field.optional(field.moment),
      remark: field.text(2000),
    }),
    output: kpi,
  }),
  pause: endpoint('POST /api/orders/kpi/{id}/pause', {
    summary: "Stop an order's SLA clock. For staff only",
    access: 'order:update',
    input: z.object({ id: field.id, reason: field.text(500) }),
    output: kpi,
  }),
  resume: endpoint('POST /api/orders/kpi/{id}/resume', {
    summary: 'Start the clock again. Its targets move by the business time that was paused',
    access: 'order:update',
    input: field.byId,
    output: kpi,
  }),
};

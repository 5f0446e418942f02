import * as z from 'zod';
import { priorityName } from '../contracts/priorities';
import { type SlaWorking, slaWorking } from '../platform/sla-working';
import { endpoint, field } from '../core';

export { type SlaStatus, slaStatuses } from '../platform/sla-working';

export type OrderKpi = SlaWorking;

/** The supplier's clock runs from Issued. Acknowledging is its response, and starting work its attendance. */
export const orderKpiApi = {
  get: endpoint('GET /api/orders/kpi/{id}', {
    summary: "Read an order's SLA targets against what happened",
    access: 'order:read',
    input: field.byId,
    output: slaWorking,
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
    output: slaWorking,
  }),
  pause: endpoint('POST /api/orders/kpi/{id}/pause', {
    summary: "Stop an order's SLA clock. For staff only",
    access: 'order:update',
    input: z.object({ id: field.id, reason: field.text(500) }),
    output: slaWorking,
  }),
  resume: endpoint('POST /api/orders/kpi/{id}/resume', {
    summary: 'Start the clock again. Its targets move by the business time that was paused',
    access: 'order:update',
    input: field.byId,
    output: slaWorking,
  }),
};

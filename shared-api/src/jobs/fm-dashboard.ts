import * as z from 'zod';
import { byContract } from '../contracts/places';
import { endpoint, figure } from '../core';

/** A bar of a chart, such as a month, and its parts. */
const bar = z.object({ label: z.string(), figures: z.array(figure) });
export type DashboardBar = z.output<typeof bar>;

/** Each chart's figures are those of one list, and it is empty if the caller may not read that list. */
export const fmDashboardApi = {
  get: endpoint('GET /api/dashboard/fm', {
    summary: 'Sum up the backlog, and the last six months of planned maintenance, SLAs and spend',
    access: 'order:read',
    alsoOpenTo: ['job_list:read'],
    input: byContract,
    output: z.object({
      /** Jobs that are past their tolerance and not done, by how long ago. */
      job_backlog: z.array(bar),
      /** Orders that are issued and not completed, by age and type. */
      order_backlog: z.array(bar),
      /** Jobs by the month of their planned date: on time, late, expired or to do. */
      completion: z.array(bar),
      /** Orders by the month of their date: met, breached or running. */
      sla: z.array(bar),
      /** The totals of issued orders by the month of their date and type. Its values are money. */
      spend: z.array(bar),
    }),
  }),
};

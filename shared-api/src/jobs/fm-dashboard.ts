import * as z from 'zod';
import { byContract } from '../contracts/places';
import { chartBar, endpoint } from '../core';

/** Each chart's figures are those of one list, and are zero if the caller may not read that list. */
export const fmDashboardApi = {
  get: endpoint('GET /api/dashboard/fm', {
    summary: 'Sum up the backlog, and the last six months of planned maintenance, SLAs and spend',
    access: 'order:read',
    alsoOpenTo: ['job_list:read'],
    input: byContract,
    output: z.object({
      /** Jobs that are past their tolerance and not done, by how long ago. */
      job_backlog: z.array(chartBar),
      /** Orders that are issued and not completed, by age and type. */
      order_backlog: z.array(chartBar),
      /** Jobs by the month of their planned date: on time, late, expired or to do. */
      completion: z.array(chartBar),
      /** Orders by the month of their date: met, breached or running. */
      sla: z.array(chartBar),
      /** The totals of issued orders by the month of their date and type. Its values are money. */
      spend: z.array(chartBar),
    }),
  }),
};

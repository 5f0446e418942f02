import * as z from 'zod';
import { byContract } from '../contracts/places';
import { chartBar, column, endpoint, exportEndpoint, figure, listEndpoint } from '../core';
import { caseRow } from './cases';
import { mailBoxes } from './mailboxes';

export const caseDashboardApi = {
  count: endpoint('GET /api/cases/count', {
    summary: 'Count cases for the dashboard. Each figure comes with the filter that lists its cases',
    access: 'case_management:read',
    input: byContract,
    output: z.object({
      /** What needs someone today. */
      today: z.array(figure),
      /** Open cases, each bar in parts by SLA. */
      by_status: z.array(chartBar),
      by_person: z.array(chartBar),
      /** The cases of the last six months, each bar in parts by whether they are open. */
      by_category: z.array(chartBar),
      by_avenue: z.array(chartBar),
      /** By the month of the report: met, breached or running. */
      sla: z.array(chartBar),
      /** Of the last six months. Its filter is for the feedback list. Null: nobody has rated. */
      mean_rating: figure.nullable(),
      /** For each box that has some. The filters are for the mail list. */
      unread: z.array(figure.extend({ box: z.enum(mailBoxes) })),
    }),
  }),
};

const feedbackRow = caseRow
  .pick({
    id: true,
    contract_id: true,
    case_number: true,
    feedback_detail: true,
    property_name: true,
    service_category_name: true,
    person_in_charge: true,
    requestor_name: true,
    requestor_phone: true,
    requestor_email: true,
    reported_at: true,
    completed_at: true,
    contract_name: true,
    time_zone: true,
  })
  .extend({
    rating: column.number('Rating'),
    rating_comment: column.text('Comment').nullable(),
    rated_at: column.instant('Rated'),
  });

export type CaseFeedback = z.output<typeof feedbackRow>;

const feedback = listEndpoint('GET /api/cases/feedback', {
  noun: ['rating', 'ratings'],
  access: 'case_management:read',
  row: feedbackRow,
  params: byContract,
  defaultSort: { column: 'rated_at', direction: 'desc' },
});

export const caseFeedbackApi = { list: feedback, export: exportEndpoint(feedback) };

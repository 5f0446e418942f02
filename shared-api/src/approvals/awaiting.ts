import * as z from 'zod';
import { bulkResult, column, endpoint, field, listEndpoint, selectionShape } from '../core';
import { decisionInput } from './decisions';
import { documentTypes } from './documents';

/** Its id is that of the level that waits, so a decision cannot land on a later level or a changed amount. */
const row = z.object({
  id: column.id(),
  contract_id: column.id(),
  lft: column.text().nullable(),
  document_type: column.choice('Document', documentTypes),
  document_id: column.id(),
  document_number: column.text('Number'),
  label: column.text('For'),
  summary: column.text('Details'),
  payee: column.text('Supplier').nullable(),
  amount: column.money('Amount'),
  sequence: column.number('Level'),
  level_count: column.number('Of'),
  role_name: column.text('As'),
  on_behalf_of_name: column.text('Standing in for').nullable(),
  submitted_by_name: column.text('Submitted by'),
  submitted_at: column.instant('Submitted'),
  contract_name: column.text('Contract'),
  time_zone: column.text(),
});

export type AwaitingApproval = z.output<typeof row>;

export const awaitingApi = {
  list: listEndpoint('GET /api/awaiting-approval', {
    noun: ['approval', 'approvals'],
    access: 'signed-in',
    row,
    defaultSort: { column: 'submitted_at', direction: 'asc' },
  }),
  total: endpoint('GET /api/awaiting-approval/total', {
    summary: "Count the documents that wait for the caller's decision",
    access: 'signed-in',
    input: field.nothing,
    output: z.object({ total: z.number() }),
  }),
  decide: endpoint('POST /api/awaiting-approval', {
    summary:
      'Approve or reject the selected levels. A super user can name any by its id, which is logged as an override',
    access: 'signed-in',
    input: decisionInput.extend(selectionShape),
    output: bulkResult,
  }),
};

import * as z from 'zod';
import { approvalStep, decisionInput } from '../approvals/decisions';
import { endpoint, field, listEndpoint } from '../core';

const ofOrder = z.object({ order_id: field.id });

export const orderApprovalsApi = {
  log: listEndpoint('GET /api/order-approval-log', {
    noun: ['approval level', 'approval levels'],
    access: 'order:read',
    row: approvalStep,
    params: ofOrder,
    defaultSort: { column: 'id', direction: 'asc' },
  }),
  decide: endpoint('POST /api/order-approval-log', {
    summary:
      'Approve or reject the level of an order that waits. With `step_id`, only if it is still that one',
    access: 'order:read',
    input: decisionInput.extend({ ...ofOrder.shape, step_id: field.id.optional() }),
    output: field.byId,
  }),
};

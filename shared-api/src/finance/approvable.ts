import * as z from 'zod';
import {
  type ApprovalRequest,
  approvalsApi,
  type ApprovalStep,
  approvalStep,
  decisionInput,
  type NextStep,
} from '../approvals/decisions';
import {
  type Endpoint,
  endpoint,
  field,
  type ListEndpoint,
  listEndpoint,
  type PermissionModule,
} from '../core';
import type { Move } from './moves';

/** Until it is approved, a document can be edited. A change while it waits starts its approval again. */
export const unapprovedStatuses = ['Draft', 'Pending Approval', 'Rejected'] as const;

/** On a contract with no route for the document, submitting approves it. */
export const approvalMoves = [
  { label: 'Submit', done: 'Submitted', from: ['Draft', 'Rejected'], to: 'Pending Approval' },
  { label: 'Withdraw', done: 'Withdrawn from approval', from: ['Pending Approval'], to: 'Draft' },
  {
    label: 'Cancel',
    done: 'Cancelled',
    from: [...unapprovedStatuses, 'Approved'],
    to: 'Cancelled',
    needsReason: true,
  },
] as const satisfies Move[];

/** For the approvals section: what waits for the caller, or all that has been along a route. */
export const approvalQueue = { approval: field.oneOf(['awaiting', 'submitted']).optional() };

const ofDocument = z.object({ document_id: field.id });
const decision = decisionInput.extend({ ...ofDocument.shape, step_id: field.id.optional() });

export interface ApprovableEndpoints {
  approvalRoute: Endpoint<
    typeof ofDocument,
    z.ZodType<{ next: NextStep | null; requests: ApprovalRequest[]; time_zone: string }>
  >;
  approvalLog: ListEndpoint<ApprovalStep, { document_id: number }>;
  decide: Endpoint<typeof decision, typeof field.byId>;
  pdf: Endpoint<typeof field.byId, 'file'>;
}

/** The calls that vouchers, credit notes and offsets all have. */
export function approvableEndpoints(
  path: `/${string}`,
  module: PermissionModule,
  noun: string,
): ApprovableEndpoints {
  const access = `${module}:read` as const;
  return {
    approvalRoute: endpoint(`GET ${path}/approval-route`, {
      summary: `Read the levels that one ${noun} passes, and who decides next`,
      access,
      input: ofDocument,
      output: approvalsApi.next.output,
    }),
    approvalLog: listEndpoint(`GET ${path}/approval-logs`, {
      noun: ['approval level', 'approval levels'],
      access,
      row: approvalStep,
      params: ofDocument,
      defaultSort: { column: 'id', direction: 'asc' },
    }),
    decide: endpoint(`POST ${path}/approval-logs`, {
      summary: `Approve or reject the level of one ${noun} that waits`,
      access,
      input: decision,
      output: field.byId,
    }),
    pdf: endpoint(`GET ${path}/generate-pdf/{id}`, {
      summary: `Print one ${noun}`,
      access,
      input: field.byId,
      output: 'file',
    }),
  };
}

import * as z from 'zod';
import { column, endpoint, field, type Statuses } from '../core';
import { documentTypes } from './documents';

export const requestStatuses = {
  Pending: 'warning',
  Approved: 'success',
  Rejected: 'danger',
  Withdrawn: 'neutral',
} as const satisfies Statuses;

/** A level is Waiting until those before it have approved. It is Skipped if its request ends before it is decided. */
export const stepStatuses = {
  Waiting: 'neutral',
  Pending: 'warning',
  Approved: 'success',
  Rejected: 'danger',
  Skipped: 'neutral',
} as const satisfies Statuses;

export type RequestStatus = keyof typeof requestStatuses;
export type StepStatus = keyof typeof stepStatuses;

export const decisions = ['Approved', 'Rejected'] as const;
export type Decision = (typeof decisions)[number];

/** A rejection needs a remark. */
export const decisionInput = z.object({ decision: field.oneOf(decisions), remark: field.optionalText(2000) });

/** One level of one request: a line of the approval log. */
export const approvalStep = z.object({
  id: column.id(),
  approval_request_id: column.id(),
  label: column.text('For'),
  amount: column.money('Amount'),
  sequence: column.number('Level'),
  role_name: column.text('Role'),
  finance_limit: column.money('Limit').nullable(),
  status: column.status('Status', stepStatuses),
  decided_by_name: column.text('By').nullable(),
  on_behalf_of_name: column.text('Standing in for').nullable(),
  is_override: column.boolean("Super user's override"),
  decided_at: column.instant('When').nullable(),
  remark: column.text('Remark').nullable(),
  time_zone: column.text(),
});

const request = z.object({
  id: z.number(),
  /** Such as "Work order" or "Variation 2". */
  label: z.string(),
  amount: z.string(),
  status: z.enum(Object.keys(requestStatuses) as RequestStatus[]),
  route_name: z.string(),
  route_version: z.number(),
  submitted_by_name: z.string(),
  submitted_at: z.string(),
  steps: z.array(approvalStep),
});

const nextStep = z.object({
  /** What a decision names. */
  id: z.number(),
  sequence: z.number(),
  role_name: z.string(),
  /** Who can decide it now, stand-ins too. */
  approvers: z.array(z.string()),
  /** Null if the caller can. */
  why_not: z.string().nullable(),
  /** The caller can only as a super user, which is logged. */
  is_override: z.boolean(),
});

export type ApprovalStep = z.output<typeof approvalStep>;
export type ApprovalRequest = z.output<typeof request>;
export type NextStep = z.output<typeof nextStep>;

export const approvalsApi = {
  next: endpoint('GET /api/approval/next-approver', {
    summary: 'Say who decides next on a document, with all its requests, newest first. Only staff see these',
    access: 'signed-in',
    input: z.object({ document_type: field.oneOf(documentTypes), document_id: field.id }),
    output: z.object({ next: nextStep.nullable(), requests: z.array(request), time_zone: z.string() }),
  }),
};

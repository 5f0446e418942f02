import * as z from 'zod';
import { column, listEndpoint } from '../core';
import { type NoticeSubject, noticeSubjects } from './subjects';

interface Trigger {
  /** Templates store it, so it never changes. */
  id: number;
  subject: NoticeSubject;
  name: string;
  /** What ends its repeats. Without this, it does not repeat. */
  repeatsUntil?: string;
}

const caseMovesOn = 'the case changes status or meets its target';

export const eventTriggers = {
  case_logged: { id: 101, subject: 'case', name: 'Case logged' },
  case_assigned: {
    id: 102,
    subject: 'case',
    name: 'Case assigned',
    repeatsUntil: 'the case is acknowledged or reassigned',
  },
  case_at_risk: { id: 103, subject: 'case', name: 'Case about to breach its SLA', repeatsUntil: caseMovesOn },
  case_breached: { id: 104, subject: 'case', name: 'Case breached its SLA', repeatsUntil: caseMovesOn },
  case_replied: { id: 105, subject: 'case', name: 'Reply received on a case' },
  case_escalated: { id: 106, subject: 'case', name: 'Case escalated' },
  case_completed: { id: 107, subject: 'case', name: 'Case completed' },
  case_cancelled: { id: 108, subject: 'case', name: 'Case cancelled' },
  case_rated: { id: 109, subject: 'case', name: 'Case rated by its requestor' },
  nlt_escalation: { id: 110, subject: 'case', name: 'NLT escalation to a team' },
  nlt_no_response: {
    id: 111,
    subject: 'case',
    name: 'NLT team did not respond',
    repeatsUntil: 'the case changes status',
  },
  order_issued: {
    id: 201,
    subject: 'order',
    name: 'Order issued',
    repeatsUntil: 'the supplier acknowledges it',
  },
  order_acknowledged: { id: 202, subject: 'order', name: 'Order acknowledged' },
  order_completed: {
    id: 203,
    subject: 'order',
    name: 'Order completed',
    repeatsUntil: 'it is verified or sent back',
  },
  order_verified: { id: 204, subject: 'order', name: 'Order verified' },
  order_cancelled: { id: 205, subject: 'order', name: 'Issued order cancelled' },
  approval_requested: {
    id: 301,
    subject: 'approval',
    name: 'Approval requested',
    repeatsUntil: 'that level decides',
  },
  approval_approved: { id: 302, subject: 'approval', name: 'Document approved' },
  approval_rejected: { id: 303, subject: 'approval', name: 'Document rejected' },
  job_assigned: { id: 401, subject: 'job', name: 'Jobs assigned' },
  job_due: { id: 402, subject: 'job', name: 'Jobs due', repeatsUntil: 'they are started' },
  job_expired: { id: 403, subject: 'job', name: 'Jobs expired' },
  job_completed: {
    id: 404,
    subject: 'job',
    name: 'Jobs completed',
    repeatsUntil: 'they are endorsed or verified',
  },
  issue_raised: { id: 405, subject: 'issue', name: 'Issue raised', repeatsUntil: 'it changes status' },
  invoice_verified: { id: 501, subject: 'invoice', name: 'Invoice verified' },
  voucher_paid: { id: 502, subject: 'voucher', name: 'Voucher paid' },
  payment_returned: {
    id: 503,
    subject: 'voucher',
    name: 'Payment returned',
    repeatsUntil: 'it is paid or cancelled',
  },
  damages_drafted: {
    id: 504,
    subject: 'damages',
    name: 'Damages drafted for a missed SLA',
    repeatsUntil: 'they are issued or waived',
  },
  damages_issued: { id: 505, subject: 'damages', name: 'Damages issued' },
  damages_disputed: {
    id: 506,
    subject: 'damages',
    name: 'Damages disputed',
    repeatsUntil: 'they are upheld or waived',
  },
  damages_upheld: { id: 507, subject: 'damages', name: 'Damages upheld' },
  damages_waived: { id: 508, subject: 'damages', name: 'Damages waived' },
  claim_submitted: {
    id: 509,
    subject: 'maintenance_claim',
    name: 'Maintenance claim submitted',
    repeatsUntil: 'it is decided',
  },
  claim_accepted: { id: 510, subject: 'maintenance_claim', name: 'Maintenance claim accepted' },
  claim_rejected: { id: 511, subject: 'maintenance_claim', name: 'Maintenance claim rejected' },
  lmu_submitted: { id: 601, subject: 'lmu_request', name: 'LMU request submitted' },
  lmu_approved: { id: 602, subject: 'lmu_request', name: 'LMU request approved' },
  lmu_rejected: { id: 603, subject: 'lmu_request', name: 'LMU request rejected' },
  lmu_cancelled: { id: 604, subject: 'lmu_request', name: 'LMU request cancelled' },
  defect_reported: {
    id: 605,
    subject: 'defect',
    name: 'Lift defect reported',
    repeatsUntil: 'it changes status',
  },
  document_received: {
    id: 606,
    subject: 'incoming_document',
    name: 'Document received',
    repeatsUntil: 'it is accepted or rejected',
  },
  document_accepted: { id: 607, subject: 'incoming_document', name: 'Document accepted' },
  document_rejected: { id: 608, subject: 'incoming_document', name: 'Document rejected' },
  dorj_endorsed: { id: 609, subject: 'incoming_document', name: 'DORJ endorsed' },
  batch_validated: { id: 610, subject: 'batch', name: 'Batch taken in full' },
  batch_has_errors: {
    id: 611,
    subject: 'batch',
    name: 'Batch has errors',
    repeatsUntil: 'it is corrected or reviewed',
  },
} as const satisfies Record<string, Trigger>;

export type TriggerKey = keyof typeof eventTriggers;
export type TriggerOf<Subject extends NoticeSubject> = {
  [Key in TriggerKey]: (typeof eventTriggers)[Key]['subject'] extends Subject ? Key : never;
}[TriggerKey];

export const triggerList: readonly (Trigger & { key: TriggerKey })[] = Object.entries(eventTriggers).map(
  ([key, trigger]) => ({ ...trigger, key: key as TriggerKey }),
);

export function triggerWithId(id: number): (Trigger & { key: TriggerKey }) | undefined {
  return triggerList.find((trigger) => trigger.id === id);
}

export const noticeModules = [...new Set(Object.values(noticeSubjects).map(({ module }) => module))];

export const eventTriggersApi = {
  list: listEndpoint('GET /api/notification-event-trigger', {
    noun: ['event trigger', 'event triggers'],
    access: 'master_notification_event_trigger:read',
    row: z.object({
      id: column.id(),
      name: column.text('Event trigger'),
      module: column.choice('Module', noticeModules),
      parties: column.text('Can tell'),
      repeats_until: column.text('Can repeat until').nullable(),
      template_count: column.number('Active master templates'),
    }),
    defaultSort: { column: 'id', direction: 'asc' },
  }),
  parameters: listEndpoint('GET /api/notification-parameter', {
    noun: ['parameter', 'parameters'],
    access: 'master_notification_parameter:read',
    row: z.object({
      id: column.id(),
      name: column.text('Parameter'),
      subject: column.choice('About', Object.keys(noticeSubjects)),
      module: column.choice('Module', noticeModules),
      description: column.text('Meaning'),
      example: column.text('Example'),
    }),
    defaultSort: { column: 'id', direction: 'asc' },
  }),
};

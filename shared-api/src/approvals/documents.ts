import type { Permission } from '../core';

interface ApprovalDocument {
  /** What its attachments and its activity log call it. */
  table: string;
  /** What an approver's role must hold, to see what they decide on. */
  readPermission: Permission;
  /** Its page in the approvals section, before its id. */
  address: string;
}

/** The kinds of document that the approval engine serves. */
export const approvalDocuments = {
  'Work Order': { table: 'orders', readPermission: 'order:read', address: '/approvals/orders' },
  'Payment Voucher': {
    table: 'payment_vouchers',
    readPermission: 'payment_voucher:read',
    address: '/approvals/payment-vouchers',
  },
  'Credit Note': {
    table: 'credit_notes',
    readPermission: 'credit_note:read',
    address: '/approvals/credit-note',
  },
  Offset: {
    table: 'offsets',
    readPermission: 'offset_document:read',
    address: '/approvals/offset-documents',
  },
  Budget: { table: 'budgets', readPermission: 'budget:read', address: '/v2/budget' },
  'LMU Request': {
    table: 'lmu_requests',
    readPermission: 'lmu_approval_request:read',
    address: '/v2/approval-request',
  },
} as const satisfies Record<string, ApprovalDocument>;

export type DocumentType = keyof typeof approvalDocuments;
export const documentTypes = Object.keys(approvalDocuments) as DocumentType[];

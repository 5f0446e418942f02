import * as z from 'zod';
import { column, field, timelineEntry } from '../core';
import { approvalQueue } from './approvable';
import { documentColumns, journalLink, payeeColumns } from './documents';

// What credit notes and offsets have alike. Both adjust a supplier's balance without a payment.

export const adjustmentColumns = {
  ...documentColumns,
  doc_type: column.text(),
  doc_date: column.date('Date'),
  ...payeeColumns,
  /** The invoices that a credit note credits, or the credit notes and damages that an offset uses. */
  source: column.text('Source').nullable(),
  amount: column.money('Amount'),
  tax: column.money('GST'),
  total: column.money('Total'),
  current_approver: column.text('Waits for').nullable(),
  remark: column.text('Remark').nullable(),
};

export const adjustmentHistory = { journals: z.array(journalLink), timeline: z.array(timelineEntry) };

export const adjustmentResource = {
  params: z.object(approvalQueue),
  defaultSort: { column: 'id', direction: 'desc' },
  fixed: { client_contract_id: field.id, pay_to_id: field.id },
} as const;

export const adjustmentDetails = {
  /** Left out, today. */
  doc_date: field.optional(field.date),
  remark: field.optionalText(2000),
};

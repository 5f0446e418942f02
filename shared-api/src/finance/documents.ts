import * as z from 'zod';
import { contractColumns } from '../contracts/places';
import { column, field, type Permission, type Statuses } from '../core';

/** Every kind of record that a journal, a statement or a budget can lead to, with its page. */
export const financeDocuments = {
  Invoice: { address: '/v2/ap-invoice', permission: 'ap_invoice:read' },
  Expense: { address: '/v2/misc-expenses', permission: 'misc_expenses:read' },
  'Credit Note': { address: '/v2/credit-note', permission: 'credit_note:read' },
  Damages: { address: '/v2/liquidated-damages', permission: 'liquidated_damages:read' },
  Payment: { address: '/v2/payment-voucher', permission: 'payment_voucher:read' },
  Offset: { address: '/v2/offset-documents', permission: 'offset_document:read' },
  Receipt: { address: '/v2/uob-generate-qr', permission: 'uob_generate_qr:read' },
  Journal: { address: '/v2/general-ledger', permission: 'general_ledger:read' },
  Order: { address: '/v2/orders', permission: 'order:read' },
} as const satisfies Record<string, { address: string; permission: Permission }>;

export type FinanceDocument = keyof typeof financeDocuments;
export const financeDocumentTypes = Object.keys(financeDocuments) as FinanceDocument[];

/** The documents that have a balance with a payee. The first two are owed to it, and the others by it. */
export const payableTypes = ['Invoice', 'Expense', 'Credit Note', 'Damages'] as const;
export type PayableType = (typeof payableTypes)[number];
export const isDeduction = (type: PayableType): boolean => type === 'Credit Note' || type === 'Damages';

export const postingStatuses = {
  Draft: 'neutral',
  Pending: 'warning',
  Posted: 'success',
} as const satisfies Statuses;
export type PostingStatus = keyof typeof postingStatuses;

/** A journal that a document wrote. Only those who may read the ledger get these. */
export const journalLink = z.object({
  id: z.number(),
  journal_number: z.string(),
  posting_date: z.string(),
  description: z.string(),
  total: z.string(),
  posting_status: z.enum(Object.keys(postingStatuses) as PostingStatus[]),
});

/** A neighbouring document, with the amount that concerns both. */
export const relatedDocument = z.object({
  document_type: z.enum(financeDocumentTypes),
  document_id: z.number(),
  document_number: z.string(),
  document_date: z.string(),
  status: z.string(),
  amount: z.string(),
});

export type JournalLink = z.output<typeof journalLink>;
export type RelatedDocument = z.output<typeof relatedDocument>;

export const payeeTypes = ['Supplier', 'Other'] as const;

/** `pay_to_id` is a supplier's id, or for Other, that of a row of `manual-payto`. */
export const payeeInput = { pay_to_type: field.oneOf(payeeTypes).default('Supplier'), pay_to_id: field.id };

export const payeeColumns = {
  pay_to_type: column.choice('Payee type', payeeTypes),
  pay_to_id: column.id(),
  pay_to_name: column.text('Payee'),
};

export const documentColumns = {
  ...contractColumns,
  client_contract_id: column.id(),
  created_by_name: column.text('Created by'),
  created_at: column.instant('Created'),
  time_zone: column.text(),
};

/** What belongs to a client company's books as a whole. */
export const companyColumns = { company_id: column.id(), company_name: column.text('Company') };
export const inCompany = z.object({ company_id: field.id });

/** The sums of a report's money columns over all its filtered rows, by column. */
export const totals = z.record(z.string(), z.string());

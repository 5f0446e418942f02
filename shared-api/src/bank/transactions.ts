import * as z from 'zod';
import { recordColumns } from '../contracts/places';
import {
  column,
  endpoint,
  exportEndpoint,
  field,
  listEndpoint,
  lookupEndpoint,
  option,
  type Statuses,
} from '../core';
import { companyColumns, inCompany } from '../finance/documents';

/** Explained: it has no document here, and someone has said what it is. */
export const matchStatuses = {
  Unmatched: 'warning',
  Matched: 'success',
  Explained: 'neutral',
} as const satisfies Statuses;

const row = z.object({
  ...recordColumns,
  ...companyColumns,
  statement_id: column.id(),
  statement_number: column.text('Statement'),
  booking_date: column.date('Date'),
  status: column.status('Status', matchStatuses),
  /** Negative when it left the account. */
  amount: column.money('Amount'),
  counterparty: column.text('From or to').nullable(),
  reference: column.text('Reference').nullable(),
  text: column.text('Details').nullable(),
  voucher_id: column.id().nullable(),
  payment_file_id: column.id().nullable(),
  qr_id: column.id().nullable(),
  matched_to: column.text('Matched to').nullable(),
  note: column.text('Note').nullable(),
});

const statement = z.object({
  id: column.id(),
  ...companyColumns,
  statement_number: column.text('Statement'),
  closing_date: column.date('To'),
  opening_balance: column.money('Opening').nullable(),
  closing_balance: column.money('Closing').nullable(),
  line_count: column.number('Lines'),
  unmatched_count: column.number('Unmatched'),
  imported_by_name: column.text('Imported by'),
  imported_at: column.instant('Imported'),
});

export type BankTransaction = z.output<typeof row>;
export type BankStatement = z.output<typeof statement>;

const list = listEndpoint('GET /api/uob/transaction', {
  noun: ['bank transaction', 'bank transactions'],
  access: 'uob_transactions:read',
  row,
  defaultSort: { column: 'booking_date', direction: 'desc' },
});

export const transactionsApi = {
  list,
  export: exportEndpoint(list),
  statements: listEndpoint('GET /api/uob/statement', {
    noun: ['bank statement', 'bank statements'],
    access: 'uob_transactions:read',
    row: statement,
    defaultSort: { column: 'closing_date', direction: 'desc' },
  }),
  import: endpoint('POST /api/uob/transaction/import', {
    summary:
      "Import camt.053 statements of a company's account, and match their booked entries. One that is known is left out",
    access: 'uob_transactions:create',
    input: inCompany.extend({ file: field.file() }),
    output: z.object({
      statements: z.number(),
      repeated: z.number(),
      matched: z.number(),
      unmatched: z.number(),
    }),
  }),
  match: endpoint('POST /api/uob/transaction/{id}/match', {
    summary:
      'Match a line to a voucher of its amount, which pays or returns it, or to a PayNow code, which posts a receipt. With only a note it is Explained, and with nothing it is Unmatched again',
    access: 'uob_transactions:update',
    input: z.object({
      id: field.id,
      voucher_id: field.optional(field.id),
      qr_id: field.optional(field.id),
      note: field.optionalText(500),
    }),
    output: row,
  }),
  candidates: lookupEndpoint('GET /api/uob/transaction/candidates', {
    summary: 'Find the vouchers or the PayNow codes that a statement line could be',
    row: option,
    params: z.object({ transaction_id: field.id, kind: field.oneOf(['voucher', 'qr']) }),
  }),
};

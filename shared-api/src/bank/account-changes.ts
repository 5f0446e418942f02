import * as z from 'zod';
import { contractColumns } from '../contracts/places';
import { column, endpoint, field, listEndpoint, type Statuses } from '../core';
import { payeeColumns } from '../finance/documents';

export const accountChangeStatuses = {
  Pending: 'warning',
  Approved: 'success',
  Rejected: 'danger',
  Replaced: 'neutral',
} as const satisfies Statuses;

const row = z.object({
  ...contractColumns,
  ...payeeColumns,
  status: column.status('Status', accountChangeStatuses),
  /** Each is the holder's name, the bank's code and the number. Null: none. */
  old_account: column.text('From').nullable(),
  new_account: column.text('To').nullable(),
  requested_by: column.id(),
  requested_by_name: column.text('Entered by'),
  requested_at: column.instant('Entered'),
  decided_by_name: column.text('Decided by').nullable(),
  decided_at: column.instant('Decided').nullable(),
  remark: column.text('Remark').nullable(),
  time_zone: column.text(),
});

export type AccountChange = z.output<typeof row>;

/** Saving a payee's bank details only proposes them. Until a second person decides, no transfer is made to that payee. */
export const accountChangesApi = {
  list: listEndpoint('GET /api/bank-account-changes', {
    noun: ['bank account change', 'bank account changes'],
    access: 'bank_account_change:read',
    row,
    defaultSort: { column: 'id', direction: 'desc' },
  }),
  decide: endpoint('POST /api/bank-account-changes/{id}', {
    summary: 'Approve or reject a bank account that someone else entered. A rejection needs a remark',
    access: 'bank_account_change:update',
    input: z.object({
      id: field.id,
      decision: field.oneOf(['Approved', 'Rejected']),
      remark: field.optionalText(2000),
    }),
    output: row,
  }),
};

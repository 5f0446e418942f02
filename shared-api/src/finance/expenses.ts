import * as z from 'zod';
import { column, endpoint, field, resourceEndpoints, type Statuses, timelineEntry } from '../core';
import { documentColumns, journalLink, payeeColumns, payeeInput, relatedDocument } from './documents';
import { type Move, moveEndpoint } from './moves';

export const expenseStatuses = {
  Draft: 'neutral',
  Submitted: 'info',
  'In Payment': 'active',
  Paid: 'success',
  Cancelled: 'neutral',
} as const satisfies Statuses;

export type ExpenseStatus = keyof typeof expenseStatuses;

export const expenseMoves: readonly Move<ExpenseStatus>[] = [
  { label: 'Submit', done: 'Submitted', from: ['Draft'], to: 'Submitted' },
  { label: 'Return to draft', done: 'Returned to draft', from: ['Submitted'], to: 'Draft' },
  {
    label: 'Cancel expense',
    done: 'Cancelled',
    from: ['Draft', 'Submitted'],
    to: 'Cancelled',
    needsReason: true,
  },
];

const PATH = '/api/misc-expenses';

const row = z.object({
  ...documentColumns,
  expense_number: column.text('Expense no.'),
  status: column.status('Status', expenseStatuses),
  expense_date: column.date('Date'),
  due_date: column.date('Due'),
  ...payeeColumns,
  reference: column.text("Payee's no.").nullable(),
  description: column.text('Description'),
  fm_code_id: column.id().nullable(),
  fm_code: column.text('FM code').nullable(),
  gl_code_id: column.id().nullable(),
  gl_code: column.text('GL account').nullable(),
  /** Null unless the user chose it. */
  tax_version_id: column.id().nullable(),
  tax_code: column.text('Tax code'),
  tax_rate: column.decimal('Tax rate (%)'),
  printed_gst: column.money().nullable(),
  amount: column.money('Amount'),
  gst: column.money('GST'),
  total: column.money('Total'),
  payment_voucher: column.text('Voucher').nullable(),
});

const detail = row.extend({
  related: z.array(relatedDocument),
  journals: z.array(journalLink),
  timeline: z.array(timelineEntry),
});

export type ExpenseRow = z.output<typeof row>;
export type Expense = z.output<typeof detail>;

/** A cost with no order behind it. Submitting posts it and spends its budget. Only a Draft is edited. */
export const expensesApi = {
  ...resourceEndpoints(PATH, {
    noun: ['expense', 'expenses'],
    modules: ['misc_expenses'],
    row,
    detail,
    defaultSort: { column: 'id', direction: 'desc' },
    whyNotSelectable: ({ status }) =>
      status === 'In Payment' || status === 'Paid' ? `The expense is ${status}` : undefined,
    fixed: { client_contract_id: field.id, ...payeeInput },
    details: {
      /** Left out, today. */
      expense_date: field.optional(field.date),
      /** Left out, by a supplier's payment terms, and for another payee at once. */
      due_date: field.optional(field.date),
      reference: field.optionalText(35),
      description: field.text(500),
      fm_code_id: field.optional(field.id),
      /** Left out, that of the FM code, or else the posting rule's. */
      gl_code_id: field.optional(field.id),
      /** Before GST. */
      amount: field.positiveMoney,
      tax_version_id: field.optional(field.id),
      printed_gst: field.optional(field.money),
    },
  }),
  move: moveEndpoint(PATH, { nouns: 'expenses', access: 'misc_expenses:update', moves: expenseMoves }),
  pdf: endpoint(`GET ${PATH}/generate-pdf/{id}`, {
    summary: 'Print an expense',
    access: 'misc_expenses:read',
    input: field.byId,
    output: 'file',
  }),
};

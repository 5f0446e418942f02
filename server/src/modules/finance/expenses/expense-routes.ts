import { formatDate } from '@precinct/shared-api';
import { expenseMoves, expensesApi } from '@precinct/shared-api/finance';
import {
  type AttachmentOwner,
  type Context,
  defineEvent,
  type Route,
  route,
  type Stored,
  updateRecord,
} from '../../../platform';
import { refuseIfInvoiced } from '../ap-invoices/refuse-repeat';
import { defineMoves } from '../documents/define-moves';
import { printDocument } from '../documents/print-document';
import { closePayable, openPayable } from '../payables/payables';
import { expenseList, expenses } from './expenses';

type StoredExpense = Stored<'expenses'>;

/** After an expense has been posted. A subscriber may refuse it. */
export const expenseSubmitted = defineEvent<{ expense: StoredExpense }>();

async function submit(ctx: Context, expense: StoredExpense): Promise<void> {
  const {
    id,
    contract_id,
    supplier_id,
    payee_id,
    expense_number,
    expense_date,
    due_date,
    reference,
    description,
    amount,
    gst: tax,
    total,
    fm_code_id,
  } = expense;
  if (supplier_id && reference) await refuseIfInvoiced(ctx, supplier_id, reference, 'reference');
  const { accountIds, is_tax_cost } = await openPayable(
    ctx,
    {
      item_type: 'Expense',
      document_id: id,
      contract_id,
      supplier_id,
      payee_id,
      item_number: expense_number,
      item_date: expense_date,
      due_date,
      reference,
      description,
      tax,
      total,
    },
    [{ description, amount, tax, fm_code_id, account_id: expense.gl_code_id }],
  );
  await expenseSubmitted.publish(ctx, {
    expense: await updateRecord(
      ctx,
      'expenses',
      { id },
      { status: 'Submitted', account_id: accountIds[0], is_tax_cost },
    ),
  });
}

export const expenseMover = defineMoves(expensesApi.move, {
  table: 'expenses',
  list: expenseList,
  moves: expenseMoves,
  nameOf: ({ expense_number }) => expense_number,
  async apply(ctx, expense, status) {
    if (status === 'Submitted') return submit(ctx, expense);
    await closePayable(ctx, 'Expense', expense.id);
    await updateRecord(ctx, 'expenses', { id: expense.id }, { status, account_id: null });
  },
});

export const expenseRoutes: Route[] = [
  ...expenses.routes,
  expenseMover.route,
  route(expensesApi.pdf, async (ctx, key) => {
    const expense = await expenseList.one(ctx, key);
    return printDocument(ctx, {
      title: 'Expense',
      number: expense.expense_number,
      document: expense,
      facts: [
        ['Date', formatDate(expense.expense_date)],
        ['Due', formatDate(expense.due_date)],
        ['Payee', expense.pay_to_name],
        ["Payee's no.", expense.reference],
        ['For', expense.description],
        ['FM code', expense.fm_code],
        ['GL account', expense.gl_code],
        ['Voucher', expense.payment_voucher],
        ['Prepared by', expense.created_by_name],
      ],
      sums: [
        ['Amount', expense.amount],
        ['GST', expense.gst],
        ['Total', expense.total],
      ],
    });
  }),
];

export const expenseAttachments: AttachmentOwner = {
  table: 'expenses',
  changePermission: 'misc_expenses:update',
  logPermission: 'misc_expenses:update',
  find: (ctx, id) => expenseList.one(ctx, { id }),
};

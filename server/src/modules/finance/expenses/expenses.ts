import { addDays, sumMoney, taxOn } from '@precinct/shared-api';
import { type ExpenseRow, expensesApi } from '@precinct/shared-api/finance';
import { sql } from 'kysely';
import {
  defineList,
  defineResource,
  deleteOrRefuse,
  eachOrSkip,
  insertRecord,
  lockRecord,
  logActivity,
  nextNumber,
  refuse,
  requireReferences,
  timelineOf,
  updateRecord,
} from '../../../platform';
import { booksOf, glCodeOf, journalsOf, requireDirectAccount } from '../../ledger';
import { refuseIfInvoiced } from '../ap-invoices/refuse-repeat';
import { documentRows } from '../documents/document-rows';
import { authorship, documentDate, ofClientContract } from '../documents/new-document';
import { drawnOnDocument, drawsOf } from '../payables/draws';
import { closePayable } from '../payables/payables';
import { payeeKeyOf, requirePayee } from '../payees/require-payee';
import { taxFinder } from '../tax/tax-finder';
import { withPrintedGst } from '../tax/work-out-gst';

export const expenseList = defineList(expensesApi.list, (ctx) => {
  const rows = documentRows<ExpenseRow>(ctx, {
    table: 'expenses',
    permission: 'misc_expenses:read',
    columns: sql`
      fm_code, tax_codes.code as tax_code, ${glCodeOf(sql`coalesce(doc.account_id, doc.gl_code_id)`)} as gl_code,
      ${drawnOnDocument('Expense', 'doc.id')} as payment_voucher`,
    joins: sql`
      join tax_versions on tax_versions.id = doc.tax_version_id join tax_codes on tax_codes.id = tax_code_id
      left join fm_codes on fm_codes.id = doc.fm_code_id`,
  });
  const asStored = Object.keys(expensesApi.list.columns)
    .filter((key) => key !== 'tax_version_id')
    .map((key) => sql.id(key));
  return sql<ExpenseRow>`(select ${sql.join(asStored)}, case when is_tax_chosen then tax_version_id end as tax_version_id from ${rows} expense)`;
});

export const expenses = defineResource(expensesApi, {
  table: 'expenses',
  list: expenseList,
  locate: ofClientContract,
  detail: async (ctx, row) => ({
    ...row,
    related: await drawsOf(ctx, 'Expense', row),
    journals: await journalsOf(ctx, 'Expense', row.id),
    timeline: await timelineOf(ctx, 'expenses', row.id),
  }),
  async save(ctx, input, before) {
    const { reference, description, fm_code_id, gl_code_id, amount, printed_gst } = input;
    if (before && before.status !== 'Draft')
      refuse(`${before.expense_number} is ${before.status}. Only a Draft can be changed`);
    const key = payeeKeyOf(input);
    const payee = await requirePayee(ctx, key);
    if (!before && key.payee_id && !payee.isActive) refuse(`${payee.name} is no longer active`, 'pay_to_id');
    if (key.supplier_id && reference) await refuseIfInvoiced(ctx, key.supplier_id, reference, 'reference');
    await requireReferences(ctx, key.contract_id, input, { fm_code_id: 'fm_codes' });
    if (gl_code_id) await requireDirectAccount(ctx, key.contract_id, gl_code_id, 'gl_code_id');
    const expense_date = await documentDate(
      ctx,
      key.contract_id,
      input.expense_date ?? before?.expense_date ?? null,
      'expense_date',
    );
    const due_date = input.due_date ?? addDays(expense_date, payee.payment_term_days);
    if (due_date < expense_date) refuse("The due date is before the expense's date", 'due_date');

    const { tax_version_id, tax_rate } = (await taxFinder(ctx, payee, expense_date))(
      input.tax_version_id,
      'tax_version_id',
    );
    const gst = sumMoney(
      withPrintedGst(
        [{ amount, tax_rate }],
        [taxOn(amount, tax_rate)],
        printed_gst,
        (await booksOf(ctx, key)).tax_tolerance,
      ),
    );
    const values = {
      expense_date,
      due_date,
      reference,
      description,
      fm_code_id,
      gl_code_id,
      tax_version_id,
      tax_rate,
      printed_gst,
      amount,
      gst,
      is_tax_chosen: input.tax_version_id !== null,
      total: sumMoney([amount, gst]),
    };
    const expense = before
      ? await updateRecord(ctx, 'expenses', { id: before.id }, values)
      : await insertRecord(ctx, 'expenses', {
          ...key,
          ...values,
          ...authorship(ctx),
          status: 'Draft',
          expense_number: await nextNumber(ctx, 'EX', expense_date),
        });
    await logActivity(ctx, 'expenses', expense.id, { action: before ? 'Edited' : 'Drafted' });
    return expense;
  },
  remove: (ctx, rows) =>
    eachOrSkip(
      ctx,
      rows,
      ({ expense_number }) => expense_number,
      async ({ id }) => {
        await lockRecord(ctx, 'expenses', { id });
        await closePayable(ctx, 'Expense', id);
        await deleteOrRefuse(ctx, 'expenses', [{ id }], 'It');
      },
    ),
});

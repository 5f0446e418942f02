import { anyOf, type Filter } from '@precinct/shared-api';
import { type FinanceDocument, financeDocuments, unapprovedStatuses } from '@precinct/shared-api/finance';
import type { Subscription } from '../../../platform';
import { monthEndAsked, type OpenWork } from '../../ledger';
import { invoiceList } from '../ap-invoices/invoice-list';
import { creditNoteList } from '../credit-notes/credit-note-list';
import { damagesList } from '../damages/damages';
import { expenseList } from '../expenses/expenses';
import { offsetList } from '../offsets/offsets';
import { voucherList } from '../payment-vouchers/voucher-list';

const UNAPPROVED = anyOf(unapprovedStatuses);

/** What is dated in a month, and not yet in its ledger. */
export const addMonthEndWork: Subscription = monthEndAsked.subscribe((_, { add }) => {
  const work = (
    label: string,
    type: FinanceDocument,
    list: OpenWork['list'],
    dateColumn: string,
    status: Filter[string],
  ): void => add({ label, ...financeDocuments[type], list, dateColumn, filter: { status } });
  work(
    'Invoices not yet verified',
    'Invoice',
    invoiceList,
    'invoice_date',
    anyOf(['Draft', 'Pending Verification']),
  );
  work('Expenses in draft', 'Expense', expenseList, 'expense_date', anyOf(['Draft']));
  work('Credit notes not yet approved', 'Credit Note', creditNoteList, 'doc_date', UNAPPROVED);
  work('Damages in draft', 'Damages', damagesList, 'ld_date', anyOf(['Draft']));
  work('Offsets not yet approved', 'Offset', offsetList, 'doc_date', UNAPPROVED);
  work(
    'Vouchers not yet paid',
    'Payment',
    voucherList,
    'pv_date',
    anyOf([...unapprovedStatuses, 'Approved']),
  );
  return Promise.resolve();
});

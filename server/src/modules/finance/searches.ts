import { type FinanceDocument, financeDocuments } from '@precinct/shared-api/finance';
import { defineSearch, type Search } from '../../platform';
import { invoiceList } from './ap-invoices/invoice-list';
import { creditNoteList } from './credit-notes/credit-note-list';
import { chargedDamagesList } from './damages/charged-damages';
import { damagesList } from './damages/damages';
import { expenseList } from './expenses/expenses';
import { offsetList } from './offsets/offsets';
import { voucherList } from './payment-vouchers/voucher-list';

const pageOfKind = (kind: FinanceDocument): string => `${financeDocuments[kind].address}/{id}`;

export const financeSearches: Search[] = [
  defineSearch(invoiceList, {
    title: 'invoice_number',
    detail: ['supplier_name', 'supplier_invoice_ref_no'],
    series: ['AP'],
    text: ['supplier_invoice_ref_no'],
    page: pageOfKind('Invoice'),
  }),
  defineSearch(voucherList, {
    title: 'pv_number',
    detail: ['pay_to_name'],
    series: ['PV'],
    page: pageOfKind('Payment'),
  }),
  defineSearch(creditNoteList, {
    title: 'doc_no',
    detail: ['pay_to_name', 'supplier_ref_no'],
    series: ['CN'],
    page: pageOfKind('Credit Note'),
  }),
  defineSearch(offsetList, {
    title: 'doc_no',
    detail: ['pay_to_name'],
    series: ['OS'],
    page: pageOfKind('Offset'),
  }),
  defineSearch(expenseList, {
    title: 'expense_number',
    detail: ['pay_to_name', 'description'],
    series: ['EX'],
    page: pageOfKind('Expense'),
  }),
  defineSearch(damagesList, {
    kind: 'Damages',
    title: 'ld_number',
    detail: ['supplier_name', 'reasons'],
    series: ['LD'],
    page: pageOfKind('Damages'),
  }),
  defineSearch(chargedDamagesList, {
    title: 'ld_number',
    detail: ['reasons'],
    series: ['LD'],
    page: () => undefined,
    supplierPage: '/supplier-portal/damages/{id}',
  }),
];

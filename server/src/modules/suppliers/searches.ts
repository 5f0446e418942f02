import { defineSearch, rowInList, type Search } from '../../platform';
import { invoiceList, paymentList } from './account/account-lists';
import { batchList } from './batches/batch-lists';
import { claimList } from './claims/claim-list';
import { defectList } from './defects/defect-reports';
import { documentList } from './documents/document-list';
import { requestList } from './requests/request-list';

export const supplierSearches: Search[] = [
  defineSearch(requestList, {
    title: 'approval_request_number',
    detail: ['lift_code', 'description'],
    series: ['LMU'],
    page: '/v2/approval-request/{id}',
    supplierPage: '/supplier-portal/approval-request/{id}',
  }),
  defineSearch(defectList, {
    title: 'defect_number',
    detail: ['lift_code', 'finding'],
    series: ['DEF'],
    page: '/v2/defect-report/{id}',
    supplierPage: '/supplier-portal/defect-report/{id}',
  }),
  defineSearch(documentList, {
    title: 'document_number',
    detail: ['document_type', 'lift_company'],
    text: ['document_number'],
    page: '/v2/incoming-documents/{id}',
    supplierPage: '/supplier-portal/documents/{id}',
  }),
  defineSearch(batchList, {
    title: 'batch_no',
    detail: ['file_name', 'lift_company'],
    series: ['BAT'],
    page: '/v2/batch-submission-summary/{id}',
    supplierPage: '/supplier-portal/batch-submission-summary/{id}',
  }),
  defineSearch(claimList, {
    title: 'claim_number',
    detail: ['supplier_name', 'reference'],
    series: ['MC'],
    text: ['reference'],
    page: '/v2/maintenance-claims/{id}',
    supplierPage: '/supplier-portal/maintenance-claims/{id}',
  }),
  defineSearch(invoiceList, {
    title: 'invoice_number',
    detail: ['supplier_invoice_ref_no', 'contract_name'],
    series: ['AP'],
    text: ['supplier_invoice_ref_no'],
    page: () => undefined,
    supplierPage: rowInList('/supplier-portal/invoices'),
  }),
  defineSearch(paymentList, {
    title: 'pv_number',
    detail: ['contract_name', 'settles'],
    series: ['PV'],
    page: () => undefined,
    supplierPage: rowInList('/supplier-portal/invoices/payments'),
  }),
];

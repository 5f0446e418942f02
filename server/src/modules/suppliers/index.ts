import type { Module } from '../../platform';
import { accountRoutes } from './account/account-routes';
import { supplierFilesRoute } from './account/supplier-files';
import { batchAttachments } from './batches/batch-lists';
import { batchRoutes } from './batches/batch-routes';
import { claimNotices } from './claims/claim-notices';
import { claimAttachments, claimRoutes } from './claims/claim-routes';
import { followClaimInvoices } from './claims/follow-claim-invoices';
import { defectAttachments, defectRoutes } from './defects/defect-reports';
import { documentAttachments } from './documents/document-list';
import { documentRoutes } from './documents/document-routes';
import { followDocumentOrders } from './documents/review-document';
import { lookupRoutes } from './lifts';
import { contactRoutes } from './notices/address-book';
import { batchNotices, defectNotices, documentNotices, requestNotices } from './notices/lmu-notices';
import { lmuNotificationRoutes } from './notices/lmu-notification-routes';
import { followRequestApprovals, followRequestOrders } from './requests/follow-request';
import { requestLineRoutes } from './requests/request-line-routes';
import { requestAttachments } from './requests/request-list';
import { requestRoutes } from './requests/request-routes';
import { supplierSearches } from './searches';
import { collectBatches } from './sftp/collect-batches';
import { sftpRoutes } from './sftp/sftp-sources';

export const suppliersModule: Module = {
  routes: [
    lookupRoutes,
    defectRoutes,
    requestRoutes,
    requestLineRoutes,
    documentRoutes,
    batchRoutes,
    sftpRoutes,
    contactRoutes,
    lmuNotificationRoutes,
    accountRoutes,
    claimRoutes,
    supplierFilesRoute,
  ].flat(),
  subscriptions: [
    followRequestApprovals,
    followRequestOrders,
    followClaimInvoices,
    ...followDocumentOrders,
    ...[requestNotices, defectNotices, documentNotices, batchNotices, claimNotices].map(
      ({ subscription }) => subscription,
    ),
  ],
  jobs: [collectBatches],
  attachmentOwners: [
    requestAttachments,
    defectAttachments,
    documentAttachments,
    batchAttachments,
    claimAttachments,
  ],
  constraints: {
    maintenance_claims_month_key: {
      field: 'month',
      message: 'A claim for this month is waiting already. Withdraw it first',
    },
    lmu_requests_defect_key: { field: 'defect_report_id', message: 'This defect has a request already' },
    incoming_documents_number_key: {
      field: 'document_number',
      message: 'A document with this number was submitted before',
    },
    sftp_sources_supplier_key: {
      field: 'supplier_id',
      message: 'This supplier has an SFTP server on this contract already',
    },
    lmu_contacts_email_key: { field: 'email', message: 'This address is in the book already' },
  },
  searches: supplierSearches,
};

import type { PageDefinition } from '@precinct/shared-api/federation';

const group = { title: 'Submissions', order: 20 };
const DOCUMENTS = '/supplier-portal/documents';
const BATCHES = '/supplier-portal/batch-submission-summary';

export const submissionPages: PageDefinition[] = [
  {
    paths: [DOCUMENTS],
    title: 'DORJs and invoices',
    access: 'incoming_documents:read',
    menu: { group, order: 10, icon: 'file' },
    load: () => import('./SupplierDocumentsPage'),
  },
  {
    paths: [`${DOCUMENTS}/:id`],
    title: 'DORJ or invoice',
    access: 'incoming_documents:read',
    parent: DOCUMENTS,
    load: () => import('./SupplierDocumentPage'),
  },
  {
    paths: [BATCHES],
    title: 'Batch submissions',
    access: 'batch_submission:read',
    menu: { group, order: 20, icon: 'import' },
    load: () => import('./SupplierBatchesPage'),
  },
  {
    paths: [`${BATCHES}/:id`, `${BATCHES}/:id/logs`],
    title: 'Batch',
    access: 'batch_submission:read',
    parent: BATCHES,
    load: () => import('./SupplierBatchPage'),
  },
  {
    paths: ['/supplier-portal/import-logs'],
    title: 'Import logs',
    access: 'batch_submission:read',
    menu: { group, order: 30, icon: 'clock' },
    load: () => import('./ImportLogsPage'),
  },
];

import { type SupplierFile, supplierFilesApi } from '@precinct/shared-api/suppliers';
import { type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

const PAGES: Record<SupplierFile['owner_kind'], string> = {
  Order: 'orders',
  Job: 'jobs',
  'Defect report': 'defect-report',
  'Approval request': 'approval-request',
  'DORJ or invoice': 'documents',
  Batch: 'batch-submission-summary',
};

const columns: ListColumn<SupplierFile>[] = [
  {
    key: 'title',
    width: 220,
    grow: true,
    render: ({ id, title }) => <Link to={`/supplier-portal/files/${id}`}>{title}</Link>,
  },
  { key: 'file_type', width: 96 },
  { key: 'attachment_type', width: 140 },
  { key: 'owner_kind', width: 140 },
  {
    key: 'owner_number',
    width: 160,
    render: ({ owner_kind, owner_id, owner_number }) => (
      <Link to={`/supplier-portal/${PAGES[owner_kind]}/${owner_id}`}>{owner_number}</Link>
    ),
  },
  { key: 'user_name', width: 140 },
  { key: 'updated_at', width: 150 },
];

export default function FilesPage(): ReactElement {
  return (
    <Page title="Files" subtitle="What is attached to your orders, jobs, requests and submissions.">
      <ListScreen
        name="supplier-files"
        list={supplierFilesApi.list}
        columns={columns}
        empty="Attach a file on the page of an order, a job or a request, and it shows here."
      />
    </Page>
  );
}

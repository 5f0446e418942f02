import { z } from 'zod';
import { column, listEndpoint } from '../core';

export const fileOwners = [
  'Order',
  'Job',
  'Defect report',
  'Approval request',
  'DORJ or invoice',
  'Batch',
] as const;

const row = z.object({
  id: column.id(),
  contract_id: column.id(),
  title: column.text('File'),
  file_type: column.text('File type'),
  attachment_type: column.text('Attachment type').nullable(),
  owner_kind: column.choice('Attached to', fileOwners),
  owner_id: column.id(),
  owner_number: column.text('Number'),
  user_name: column.text('Submitted by').nullable(),
  updated_at: column.instant('When'),
});

export type SupplierFile = z.output<typeof row>;

export const supplierFilesApi = {
  list: listEndpoint('GET /api/supplier-portal/files', {
    noun: ['file', 'files'],
    access: 'order:read',
    row,
    defaultSort: { column: 'updated_at', direction: 'desc' },
  }),
};

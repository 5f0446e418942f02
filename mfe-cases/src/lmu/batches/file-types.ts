import type { BatchFileType, DocumentFileType } from '@precinct/shared-api/suppliers';
import { formatCount } from '@precinct/shared-ui';

export const fileTypeHints: Record<BatchFileType, string> = {
  DORJ: 'A CSV file with a row for each line. Rows that share a number are one DORJ.',
  INVOICE: 'A CSV file with a row for each line, or one Peppol (InvoiceNow) invoice or credit note as XML.',
  'DORJ Attachments': "A zip file. Each file's name, or its folder's, starts with the number of its DORJ.",
  'INVOICE Attachments':
    "A zip file. Each file's name, or its folder's, starts with the number of its invoice.",
  'WO Attachments': "A zip file. Each file's name, or its folder's, starts with the number of its order.",
  'WO Attachments (Read Content File)':
    "A zip file with a contents.csv that gives each file's order number and title.",
};

export const holdsDocuments = (type: BatchFileType): type is DocumentFileType =>
  type === 'DORJ' || type === 'INVOICE';

/** What a batch of this type counts. */
export const countOf = (count: number, type: BatchFileType): string =>
  formatCount(count, holdsDocuments(type) ? ['document', 'documents'] : ['file', 'files']);

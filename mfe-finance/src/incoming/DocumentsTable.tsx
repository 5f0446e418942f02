import { type IncomingDocument, incomingStatuses } from '@precinct/shared-api/suppliers';
import { LinesTable, StatusTag } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { under } from '../addresses';
import { useIncomingAddresses } from './use-incoming-addresses';

export function DocumentsTable({ documents }: { documents: IncomingDocument['related'] }): ReactElement {
  const addressOf = under(useIncomingAddresses().documents);
  return (
    <LinesTable
      lines={documents}
      empty="No DORJ or invoice has been submitted yet."
      columns={[
        {
          key: 'document_number',
          label: 'Document no.',
          render: (row) => <Link to={addressOf(row)}>{row.document_number}</Link>,
        },
        { key: 'document_type', label: 'Type' },
        {
          key: 'status',
          label: 'Status',
          render: (row) => <StatusTag status={row.status} tones={incomingStatuses} />,
        },
        { key: 'document_date', label: 'Date', kind: 'date' },
        { key: 'total_price', label: 'Total', kind: 'money' },
      ]}
    />
  );
}

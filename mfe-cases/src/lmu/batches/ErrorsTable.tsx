import type { BatchResult } from '@precinct/shared-api/suppliers';
import { LinesTable } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

/** A table, not a list, because an error must be read in full. */
export function ErrorsTable({ errors }: { errors: BatchResult['errors'] }): ReactElement {
  return (
    <LinesTable
      lines={errors}
      columns={[
        { key: 'line', label: 'Line', width: 48 },
        { key: 'document_number', label: 'Document no.', width: 140 },
        { key: 'column_name', label: 'Where', width: 140 },
        { key: 'message', label: 'Error' },
      ]}
    />
  );
}

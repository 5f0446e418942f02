import type { Access } from '@precinct/shared-api';
import { type Batch, type BatchEntry, batchesApi } from '@precinct/shared-api/suppliers';
import { LinkIfAllowed, type ListColumn, ListScreen, Section } from '@precinct/shared-ui';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { useLmuAddresses } from '../lmu-addresses';
import { holdsDocuments } from './file-types';

export function BatchEntries({ batch: { id, contract_id, file_type } }: { batch: Batch }): ReactElement {
  const { documents, order } = useLmuAddresses();
  const hasLines = holdsDocuments(file_type);

  const columns = useMemo((): ListColumn<BatchEntry>[] => {
    const link = (access: Access, to: string, text: string | null): ReactNode => (
      <LinkIfAllowed access={access} place={{ contract_id }} to={to}>
        {text}
      </LinkIfAllowed>
    );
    const shared: ListColumn<BatchEntry>[] = [
      { key: 'line', width: 62 },
      { key: 'status', width: 102 },
      {
        key: 'document_number',
        width: 130,
        render: ({ incoming_document_id, document_number }) =>
          incoming_document_id
            ? link('incoming_documents:read', `${documents}/${incoming_document_id}`, document_number)
            : document_number,
      },
      {
        key: 'wo_number',
        width: 152,
        render: ({ order_id, wo_number }) =>
          order_id ? link('order:read', order(order_id), wo_number) : wo_number,
      },
      {
        key: 'sor_description',
        width: 150,
        grow: true,
        render: (row) => row.sor_description ?? row.sor_code,
      },
    ];
    if (!hasLines) return shared;
    return [
      ...shared,
      { key: 'quantity', width: 88 },
      { key: 'unit_price', width: 98 },
      { key: 'total_price', width: 98 },
      { key: 'findings', width: 150, grow: true },
    ];
  }, [contract_id, documents, order, hasLines]);

  return (
    <Section title="Entries">
      <ListScreen
        embedded
        name={hasLines ? 'batch-entries' : 'batch-files'}
        list={batchesApi.entries}
        export={batchesApi.exportEntries}
        params={{ batch_id: id }}
        columns={columns}
      />
    </Section>
  );
}

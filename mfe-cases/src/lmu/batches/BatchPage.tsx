import { batchesApi, batchStatuses } from '@precinct/shared-api/suppliers';
import { useApi } from '@precinct/shared-auth';
import { Page, RecordPage, StatusTag, useRecordId } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { useLmuAddresses } from '../lmu-addresses';
import { BatchActions } from './BatchActions';
import { BatchBody } from './BatchBody';
import { BatchLogs } from './BatchLogs';

export default function BatchPage(): ReactElement {
  const id = useRecordId();
  const address = `${useLmuAddresses().batches}/${id}`;
  const showsLogs = useLocation().pathname.endsWith('/logs');

  return (
    <RecordPage query={useApi(batchesApi.header, { id })}>
      {(batch) => (
        <Page
          title={batch.batch_no}
          status={<StatusTag status={batch.status} tones={batchStatuses} />}
          actions={<BatchActions batch={batch} />}
          tabs={[
            { label: 'Details', to: address },
            { label: 'Logs', to: `${address}/logs` },
          ]}
        >
          {showsLogs ? <BatchLogs batch={batch} /> : <BatchBody batch={batch} />}
        </Page>
      )}
    </RecordPage>
  );
}

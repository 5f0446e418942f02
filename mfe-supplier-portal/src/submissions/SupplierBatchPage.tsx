import { batchesApi, batchStatuses } from '@precinct/shared-api/suppliers';
import { useApi } from '@precinct/shared-auth';
import { Page, RecordPage, Slot, StatusTag, useRecordId } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';

/** A part cannot report the page's state or title, so the batch is read here too. They share one call. */
export default function SupplierBatchPage(): ReactElement {
  const batchId = useRecordId();
  const address = `/supplier-portal/batch-submission-summary/${batchId}`;
  const area = useLocation().pathname.endsWith('/logs') ? 'logs' : 'body';

  return (
    <RecordPage query={useApi(batchesApi.header, { id: batchId })}>
      {({ batch_no, status }) => (
        <Page
          title={batch_no}
          status={<StatusTag status={status} tones={batchStatuses} />}
          actions={<Slot name="lmu.batch" props={{ batchId, area: 'actions' }} />}
          tabs={[
            { label: 'Details', to: address },
            { label: 'Logs', to: `${address}/logs` },
          ]}
        >
          <Slot name="lmu.batch" props={{ batchId, area }} />
        </Page>
      )}
    </RecordPage>
  );
}

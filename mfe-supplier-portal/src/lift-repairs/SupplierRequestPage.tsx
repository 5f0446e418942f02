import { lmuRequestsApi, lmuRequestStatuses } from '@precinct/shared-api/suppliers';
import { useApi } from '@precinct/shared-auth';
import { Page, RecordPage, Slot, StatusTag, useRecordId } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

/** A part cannot report the page's state or title, so the request is read here too. They share one call. */
export default function SupplierRequestPage(): ReactElement {
  return (
    <RecordPage query={useApi(lmuRequestsApi.get, { id: useRecordId() })}>
      {({ id: requestId, approval_request_number, status }) => (
        <Page
          title={approval_request_number}
          status={<StatusTag status={status} tones={lmuRequestStatuses} />}
          actions={<Slot name="lmu.request" props={{ requestId, area: 'actions' }} />}
        >
          <Slot name="lmu.request" props={{ requestId, area: 'body' }} />
        </Page>
      )}
    </RecordPage>
  );
}

import { lmuRequestsApi, lmuRequestStatuses } from '@precinct/shared-api/suppliers';
import { useApi } from '@precinct/shared-auth';
import { Page, RecordPage, StatusTag, useRecordId } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { RequestActions } from './RequestActions';
import { RequestBody } from './RequestBody';

export default function RequestPage(): ReactElement {
  return (
    <RecordPage query={useApi(lmuRequestsApi.get, { id: useRecordId() })}>
      {(request) => (
        <Page
          title={request.approval_request_number}
          status={<StatusTag status={request.status} tones={lmuRequestStatuses} />}
          actions={<RequestActions request={request} />}
        >
          <RequestBody request={request} />
        </Page>
      )}
    </RecordPage>
  );
}

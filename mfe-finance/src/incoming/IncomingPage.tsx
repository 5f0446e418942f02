import { incomingDocumentsApi, incomingStatuses } from '@precinct/shared-api/suppliers';
import { useApi } from '@precinct/shared-auth';
import { Page, RecordPage, StatusTag, useRecordId } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { IncomingActions } from './IncomingActions';
import { IncomingBody } from './IncomingBody';

export default function IncomingPage(): ReactElement {
  return (
    <RecordPage query={useApi(incomingDocumentsApi.get, { id: useRecordId() })}>
      {(document) => (
        <Page
          title={document.document_number}
          subtitle={`${document.document_type} from ${document.lift_company}`}
          status={<StatusTag status={document.status} tones={incomingStatuses} />}
          actions={<IncomingActions document={document} />}
        >
          <IncomingBody document={document} />
        </Page>
      )}
    </RecordPage>
  );
}

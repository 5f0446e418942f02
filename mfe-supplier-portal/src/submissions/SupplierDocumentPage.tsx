import { incomingDocumentsApi, incomingStatuses } from '@precinct/shared-api/suppliers';
import { useApi } from '@precinct/shared-auth';
import { Page, RecordPage, Slot, StatusTag, useRecordId } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

/** A part cannot report the page's state or title, so the document is read here too. They share one call. */
export default function SupplierDocumentPage(): ReactElement {
  return (
    <RecordPage query={useApi(incomingDocumentsApi.get, { id: useRecordId() })}>
      {({ id: documentId, document_number, document_type, status }) => (
        <Page
          title={document_number}
          subtitle={document_type}
          status={<StatusTag status={status} tones={incomingStatuses} />}
          actions={<Slot name="lmu.document" props={{ documentId, area: 'actions' }} />}
        >
          <Slot name="lmu.document" props={{ documentId, area: 'body' }} />
        </Page>
      )}
    </RecordPage>
  );
}

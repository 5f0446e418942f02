import { defectReportsApi, defectStatuses } from '@precinct/shared-api/suppliers';
import { useApi } from '@precinct/shared-auth';
import { Page, RecordPage, Slot, StatusTag, useRecordId } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

/** A part cannot report the page's state or title, so the report is read here too. They share one call. */
export default function SupplierDefectPage(): ReactElement {
  return (
    <RecordPage query={useApi(defectReportsApi.get, { id: useRecordId() })}>
      {({ id: defectId, defect_number, status }) => (
        <Page
          title={defect_number}
          status={<StatusTag status={status} tones={defectStatuses} />}
          actions={<Slot name="lmu.defect" props={{ defectId, area: 'actions' }} />}
        >
          <Slot name="lmu.defect" props={{ defectId, area: 'body' }} />
        </Page>
      )}
    </RecordPage>
  );
}

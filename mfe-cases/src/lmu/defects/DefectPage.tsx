import { defectReportsApi, defectStatuses } from '@precinct/shared-api/suppliers';
import { useApi } from '@precinct/shared-auth';
import { Page, RecordPage, StatusTag, useRecordId } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { DefectActions } from './DefectActions';
import { DefectBody } from './DefectBody';

export default function DefectPage(): ReactElement {
  return (
    <RecordPage query={useApi(defectReportsApi.get, { id: useRecordId() })}>
      {(defect) => (
        <Page
          title={defect.defect_number}
          status={<StatusTag status={defect.status} tones={defectStatuses} />}
          actions={<DefectActions defect={defect} />}
        >
          <DefectBody defect={defect} />
        </Page>
      )}
    </RecordPage>
  );
}

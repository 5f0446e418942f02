import { programmesApi } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import { Page, RecordPage, useRecordId } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ProgrammeView } from './ProgrammeView';

export default function ProgrammePage(): ReactElement {
  return (
    <RecordPage query={useApi(programmesApi.get, { id: useRecordId() })}>
      {(programme) => (
        <Page title={programme.name}>
          <ProgrammeView programme={programme} title="Details" />
        </Page>
      )}
    </RecordPage>
  );
}

import { programmesApi } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import { Page, RecordPage, useRecordId } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ProgrammeLinks } from './ProgrammeLinks';
import { ProgrammeView } from './ProgrammeView';

export default function ProgrammePage(): ReactElement {
  return (
    <RecordPage query={useApi(programmesApi.get, { id: useRecordId() })}>
      {(programme) => (
        <Page title={programme.name}>
          <ProgrammeLinks programme={programme} />
          <ProgrammeView programme={programme} title="Details" />
        </Page>
      )}
    </RecordPage>
  );
}

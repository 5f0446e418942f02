import type { Slots } from '@precinct/shared-api/federation';
import { jobActionsApi } from '@precinct/shared-api/jobs';
import { useApi } from '@precinct/shared-auth';
import { Loaded } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ScheduleList } from './ScheduleList';
import { SubjectList } from './subjects/SubjectList';

export default function ProgrammeSchedules({
  contractId,
  programmeId,
  view,
}: Slots['programme.schedules']): ReactElement {
  const programme = { contract_id: contractId, maintenance_id: programmeId };
  const found = useApi(jobActionsApi.programmes, view === 'subjects' ? { id: programmeId } : null);
  if (view === 'schedules') return <ScheduleList programme={programme} />;
  return (
    <Loaded query={found}>
      {({ items }) => (
        <SubjectList
          embedded
          kind={items[0]?.is_for_equipment ? 'equipment' : 'properties'}
          params={programme}
        />
      )}
    </Loaded>
  );
}

import { jobsApi } from '@precinct/shared-api/jobs';
import { contractLookups } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import { Button } from 'antd';
import type { ReactElement } from 'react';

interface PlaceNoticeProps {
  place: { within: number; own_pin?: boolean };
  onClear: () => void;
}

/** Says that the list is limited to one place, which no column's filter shows. */
export function PlaceNotice({ place, onClear }: PlaceNoticeProps): ReactElement {
  // The lookup of places needs a contract, which any job there tells.
  const contract_id = useApi(jobsApi.list, { ...place, limit: 1 }).data?.items[0]?.contract_id;
  const { data } = useApi(contractLookups.properties, contract_id ? { contract_id, id: place.within } : null);
  return (
    <>
      Only the jobs at {data?.items[0]?.name ?? 'one place'}.
      <Button type="link" size="small" onClick={onClear}>
        Show all places
      </Button>
    </>
  );
}

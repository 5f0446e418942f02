import type { Slots } from '@precinct/shared-api/federation';
import { batchesApi } from '@precinct/shared-api/suppliers';
import { useApi } from '@precinct/shared-auth';
import { Loaded } from '@precinct/shared-ui';
import type { ReactNode } from 'react';
import { BatchActions } from './BatchActions';
import { BatchBody } from './BatchBody';
import { BatchLogs } from './BatchLogs';

export default function BatchPart({ batchId, area }: Slots['lmu.batch']): ReactNode {
  const query = useApi(batchesApi.header, { id: batchId });
  if (area === 'actions') return query.data && <BatchActions batch={query.data} />;
  return (
    <Loaded query={query}>
      {(batch) => (area === 'logs' ? <BatchLogs batch={batch} /> : <BatchBody batch={batch} />)}
    </Loaded>
  );
}

import type { Slots } from '@precinct/shared-api/federation';
import { lmuRequestsApi } from '@precinct/shared-api/suppliers';
import { useApi } from '@precinct/shared-auth';
import { Loaded } from '@precinct/shared-ui';
import type { ReactNode } from 'react';
import { RequestActions } from './RequestActions';
import { RequestBody } from './RequestBody';

export default function RequestPart({ requestId, area }: Slots['lmu.request']): ReactNode {
  const query = useApi(lmuRequestsApi.get, { id: requestId });
  if (area === 'actions') return query.data && <RequestActions request={query.data} />;
  return <Loaded query={query}>{(request) => <RequestBody request={request} />}</Loaded>;
}

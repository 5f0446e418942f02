import type { Slots } from '@precinct/shared-api/federation';
import { claimsApi } from '@precinct/shared-api/suppliers';
import { useApi } from '@precinct/shared-auth';
import { Loaded } from '@precinct/shared-ui';
import type { ReactNode } from 'react';
import { ClaimActions } from './ClaimActions';
import { ClaimBody } from './ClaimBody';

export default function ClaimPart({ claimId, area }: Slots['claims.claim']): ReactNode {
  const query = useApi(claimsApi.get, { id: claimId });
  if (area === 'actions') return query.data && <ClaimActions claim={query.data} />;
  return <Loaded query={query}>{(claim) => <ClaimBody claim={claim} />}</Loaded>;
}

import { LinkIfAllowed } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

export function DamagesLink({
  id,
  number,
  contractId,
}: {
  id: number;
  number: string | null;
  contractId: number;
}): ReactElement {
  return (
    <LinkIfAllowed
      access="liquidated_damages:read"
      place={{ contract_id: contractId }}
      to={`/v2/liquidated-damages/${id}`}
    >
      {number}
    </LinkIfAllowed>
  );
}

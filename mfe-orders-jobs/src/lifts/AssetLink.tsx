import type { Place } from '@precinct/shared-auth';
import { LinkIfAllowed } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

export function AssetLink({ id, tag, place }: { id: number; tag: string; place: Place }): ReactElement {
  return (
    <LinkIfAllowed
      access="equipment:read"
      place={place}
      to={`/v2/contract-client/${place.contract_id}/equipment/${id}`}
    >
      {tag}
    </LinkIfAllowed>
  );
}

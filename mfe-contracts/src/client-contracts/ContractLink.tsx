import { LinkIfAllowed } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { contractTab } from '../addresses';

/** The name of a record's client contract. */
export function ContractLink({
  of: { contract_id, contract_name },
}: {
  of: { contract_id: number; contract_name: string };
}): ReactElement {
  return (
    <LinkIfAllowed
      access="contractinfo:read"
      place={{ contract_id, anywhere: true }}
      to={contractTab(contract_id, 'info')}
    >
      {contract_name}
    </LinkIfAllowed>
  );
}

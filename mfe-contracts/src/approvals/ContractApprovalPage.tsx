import { Slot } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ContractFrame } from '../client-contracts/ContractFrame';

export default function ContractApprovalPage(): ReactElement {
  return (
    <ContractFrame>{({ id }) => <Slot name="approval.routes" props={{ contractId: id }} />}</ContractFrame>
  );
}

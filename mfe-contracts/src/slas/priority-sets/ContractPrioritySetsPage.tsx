import type { ReactElement } from 'react';
import { ContractFrame } from '../../client-contracts/ContractFrame';
import { PrioritySetList } from './PrioritySetList';

export default function ContractPrioritySetsPage(): ReactElement {
  return <ContractFrame>{({ id }) => <PrioritySetList contract_id={id} />}</ContractFrame>;
}

import type { ReactElement } from 'react';
import { ContractFrame } from '../client-contracts/ContractFrame';
import { SlaEditor } from './SlaEditor';

export default function NewSlaPage(): ReactElement {
  return <ContractFrame>{(contract) => <SlaEditor contract={contract} />}</ContractFrame>;
}

import type { ReactElement } from 'react';
import { ContractFrame } from '../client-contracts/ContractFrame';
import { NewChecklist } from './NewChecklist';

export default function NewChecklistPage(): ReactElement {
  return <ContractFrame>{({ id }) => <NewChecklist contract_id={id} />}</ContractFrame>;
}

import type { ReactElement } from 'react';
import { ContractFrame } from '../client-contracts/ContractFrame';
import { ChecklistList } from './ChecklistList';

export default function ContractChecklistsPage(): ReactElement {
  return <ContractFrame>{({ id }) => <ChecklistList contract_id={id} />}</ContractFrame>;
}

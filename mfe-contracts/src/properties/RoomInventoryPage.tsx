import type { ReactElement } from 'react';
import { ContractFrame } from '../client-contracts/ContractFrame';
import { RoomInventoryList } from './RoomInventoryList';

export default function RoomInventoryPage(): ReactElement {
  return <ContractFrame>{({ id }) => <RoomInventoryList contract_id={id} />}</ContractFrame>;
}

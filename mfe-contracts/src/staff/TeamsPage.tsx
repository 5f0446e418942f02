import type { ReactElement } from 'react';
import { ContractFrame } from '../client-contracts/ContractFrame';
import { TeamList } from './TeamList';

export default function TeamsPage(): ReactElement {
  return <ContractFrame>{({ id }) => <TeamList contract_id={id} />}</ContractFrame>;
}

import type { ReactElement } from 'react';
import { ContractFrame } from '../client-contracts/ContractFrame';
import { PropertyVersionList } from './PropertyVersionList';

export default function PropertyVersionsPage(): ReactElement {
  return <ContractFrame>{({ id }) => <PropertyVersionList contract_id={id} />}</ContractFrame>;
}

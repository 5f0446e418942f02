import type { ReactElement } from 'react';
import { ContractFrame } from '../client-contracts/ContractFrame';
import { DatedPrices } from './DatedPrices';

export default function DatedPricesPage(): ReactElement {
  return <ContractFrame>{({ id }) => <DatedPrices contract_id={id} />}</ContractFrame>;
}

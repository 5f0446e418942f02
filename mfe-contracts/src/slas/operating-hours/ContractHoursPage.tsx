import type { ReactElement } from 'react';
import { ContractFrame } from '../../client-contracts/ContractFrame';
import { HoursAndHolidays } from './HoursAndHolidays';

export default function ContractHoursPage(): ReactElement {
  return <ContractFrame>{({ id }) => <HoursAndHolidays contract_id={id} />}</ContractFrame>;
}

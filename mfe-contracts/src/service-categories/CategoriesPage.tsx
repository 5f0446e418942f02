import type { ReactElement } from 'react';
import { ContractFrame } from '../client-contracts/ContractFrame';
import { CategoryBrowser } from './CategoryBrowser';

export default function CategoriesPage(): ReactElement {
  return <ContractFrame>{({ id }) => <CategoryBrowser contract_id={id} />}</ContractFrame>;
}

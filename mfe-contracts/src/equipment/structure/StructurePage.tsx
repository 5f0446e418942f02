import type { ReactElement } from 'react';
import { ContractFrame } from '../../client-contracts/ContractFrame';
import { Structure } from './Structure';
import { StructureActions } from './StructureActions';

export default function StructurePage(): ReactElement {
  return (
    <ContractFrame actions={({ id }) => <StructureActions contract_id={id} />}>
      {({ id }) => <Structure contract_id={id} />}
    </ContractFrame>
  );
}

import type { ReactElement } from 'react';
import { SupplierContractFrame } from '../suppliers/SupplierContractFrame';
import { TeamList } from './TeamList';

export default function SupplierTeamsPage(): ReactElement {
  return (
    <SupplierContractFrame>
      {({ contract_id, supplier_id }) => <TeamList contract_id={contract_id} supplier_id={supplier_id} />}
    </SupplierContractFrame>
  );
}

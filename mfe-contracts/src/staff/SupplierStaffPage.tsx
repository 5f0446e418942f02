import type { ReactElement } from 'react';
import { SupplierContractFrame } from '../suppliers/SupplierContractFrame';
import { DutyList } from './DutyList';

export default function SupplierStaffPage(): ReactElement {
  return (
    <SupplierContractFrame>
      {({ contract_id, supplier_id }) => (
        <DutyList
          contract_id={contract_id}
          kind="supplier"
          companyId={supplier_id}
          empty="The supplier's staff need a duty before they can see its orders in the supplier portal."
        />
      )}
    </SupplierContractFrame>
  );
}

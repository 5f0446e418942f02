import { Slot } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { SupplierContractFrame } from '../suppliers/SupplierContractFrame';

export default function SupplierApprovalPage(): ReactElement {
  return (
    <SupplierContractFrame>
      {({ id, contract_id }) => (
        <Slot name="approval.routes" props={{ contractId: contract_id, supplierContractId: id }} />
      )}
    </SupplierContractFrame>
  );
}

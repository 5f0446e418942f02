import { type SupplierContractRow, supplierContractsApi } from '@precinct/shared-api/contracts';
import { DeleteAction, type ListColumn, ListScreen } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { supplierContractAddress } from '../addresses';
import { ContractFrame } from '../client-contracts/ContractFrame';
import { NewSupplierContractAction } from './NewSupplierContractAction';

const columns: ListColumn<SupplierContractRow>[] = [
  { key: 'code', width: 110 },
  { key: 'supplier_name', width: 180, grow: true },
  { key: 'name', width: 180, grow: true },
  { key: 'status', width: 110 },
  { key: 'end_date', width: 112 },
  { key: 'contract_sum', width: 130 },
  { key: 'ordered_total', width: 120 },
];

export default function ContractSuppliersPage(): ReactElement {
  return (
    <ContractFrame>
      {({ id: contract_id }) => (
        <ListScreen
          name="client-contract-suppliers"
          list={supplierContractsApi.ofClientContract}
          params={{ contract_id }}
          columns={columns}
          link={supplierContractAddress}
          empty="Add one to give a supplier its own term, coverage and prices. A supplier that is only linked works at the client's prices."
        >
          <NewSupplierContractAction contract_id={contract_id} />
          <DeleteAction endpoint={supplierContractsApi.delete} />
        </ListScreen>
      )}
    </ContractFrame>
  );
}

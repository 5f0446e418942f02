import { type SupplierContractRow, supplierContractsApi } from '@precinct/shared-api/contracts';
import { DeleteAction, type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { supplierContractAddress } from '../addresses';
import { NewSupplierContractAction } from './NewSupplierContractAction';

const columns: ListColumn<SupplierContractRow>[] = [
  { key: 'code', width: 110 },
  { key: 'name', width: 180, grow: true },
  { key: 'supplier_name', width: 170, grow: true },
  { key: 'contract_name', width: 170, grow: true },
  { key: 'status', width: 110 },
  { key: 'end_date', width: 112 },
  { key: 'contract_sum', width: 130 },
];

export default function SupplierContractListPage(): ReactElement {
  return (
    <Page title="Supplier contracts">
      <ListScreen
        name="supplier-contract-listing"
        list={supplierContractsApi.list}
        export={supplierContractsApi.export}
        columns={columns}
        link={supplierContractAddress}
        empty="A supplier contract says where, on what and at which prices a supplier works for a client."
      >
        <NewSupplierContractAction />
        <DeleteAction endpoint={supplierContractsApi.delete} />
      </ListScreen>
    </Page>
  );
}

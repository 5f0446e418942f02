import { coverageApi } from '@precinct/shared-api/contracts';
import { ListScreen } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { supplierContractTab } from '../addresses';
import { SupplierContractFrame } from '../suppliers/SupplierContractFrame';
import { programmeColumns } from './programme-columns';

const columns = programmeColumns('checklist');

export default function SupplierProgrammesPage(): ReactElement {
  return (
    <SupplierContractFrame>
      {(contract, params) => (
        <ListScreen
          name="supplier-contract-programmes"
          list={coverageApi.programmes}
          params={params}
          columns={columns}
          link={({ id }) => supplierContractTab(contract.id, `maintenance-program/${id}`)}
          empty="On the client contract's Programmes tab, edit a programme and choose this supplier contract."
        />
      )}
    </SupplierContractFrame>
  );
}

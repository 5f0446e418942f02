import {
  contractStatuses,
  type SupplierContractHeading,
  supplierContractsApi,
} from '@precinct/shared-api/contracts';
import { useApi, useCan } from '@precinct/shared-auth';
import { Page, RecordPage, Slot, StatusTag, useRecordId } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';
import { supplierContractTab } from '../addresses';
import { allowedTabs, type TabTable } from '../client-contracts/allowed-tabs';

const TABS: TabTable = {
  Information: [['Information', 'info', 'supplier_contract_info:read']],
  Categories: [['Categories', 'service-category', 'supplier_contract_service_category:read']],
  Properties: [['Properties', 'properties', 'supplier_contract_property:read']],
  Equipment: [['Equipment', 'equipment', 'supplier_contract_equipment:read']],
  Rates: [['Rates', 'sor', 'supplier_contract_sor:read']],
  Programmes: [['Programmes', 'maintenance-program', 'supplier_contract_program:read']],
  Staff: [
    ['Supplier staff', 'supplier-staff', 'supplier_contract_staff:read'],
    ['Teams', 'teams', 'supplier_contract_staff:read'],
  ],
  Finance: [['Finance', 'finance', 'supplier_contract_finance:read']],
  Damages: [['Damages', 'damages', 'liquidated_damages:read']],
  Approval: [['Approval', 'approval', 'supplier_contract_approval:read']],
};

interface ListParams {
  supplier_contract_id: number;
  /** Keeps the header's contract from limiting the list, and tells its toolbar whose permissions count. */
  contract_id: number;
}

interface SupplierContractFrameProps {
  actions?: ReactNode;
  children: (contract: SupplierContractHeading, params: ListParams) => ReactNode;
}

/** The heading and tabs that every page of one supplier contract shares. */
export function SupplierContractFrame({ actions, children }: SupplierContractFrameProps): ReactElement {
  const id = useRecordId();
  const can = useCan();
  return (
    <RecordPage query={useApi(supplierContractsApi.heading, { id })}>
      {(contract) => (
        <Page
          title={contract.name}
          status={<StatusTag status={contract.status} tones={contractStatuses} />}
          subtitle={`${contract.supplier_name}, for ${contract.contract_name}`}
          actions={
            <>
              {actions}
              <Slot name="record.history" props={{ table: 'supplier_contracts', id }} />
            </>
          }
          tabs={allowedTabs(TABS, can, contract.contract_id, (path) => supplierContractTab(id, path))}
        >
          {children(contract, { supplier_contract_id: id, contract_id: contract.contract_id })}
        </Page>
      )}
    </RecordPage>
  );
}

import type { Permission } from '@precinct/shared-api';
import { type ContractHeading, contractsApi, contractStatuses } from '@precinct/shared-api/contracts';
import { useApi, useCan } from '@precinct/shared-auth';
import { Page, RecordPage, StatusTag, useRecordId } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';
import { contractTab } from '../addresses';

type Subtab = [label: string, path: string, access: Permission];

const TABS: Record<string, Subtab[]> = {
  Information: [['Information', 'info', 'contractinfo:read']],
  Properties: [
    ['Properties', 'properties', 'properties:read'],
    ['Versions', 'property-versions', 'properties:read'],
    ['Department codes', 'department-codes', 'properties:read'],
    ['Room inventory', 'room-inventory', 'properties:read'],
    ['Inventory sets', 'inventory-sets', 'properties:read'],
  ],
  Categories: [['Categories', 'service-category', 'service_category:read']],
  Equipment: [
    ['Assets', 'equipment', 'equipment:read'],
    ['Structure', 'equipment/equipment-structure', 'equipment:read'],
    ['History', 'equipment/history', 'equipment:read'],
  ],
  Rates: [
    ['Schedule of rates', 'sor', 'sor:read'],
    ['Dated prices', 'sor/versions', 'sor:read'],
    ['FM codes', 'fm-codes', 'fm_code:read'],
    ['Recurring modes', 'sor/recurring-modes', 'sor:read'],
  ],
  SLA: [
    ['SLAs', 'sla', 'sla:read'],
    ['Operating hours', 'operating-hours', 'sla:read'],
    ['Priority sets', 'priority-set', 'sla:read'],
  ],
  Checklists: [['Checklists', 'checkList-template', 'checklist_template:read']],
  Suppliers: [['Suppliers', 'suppliers', 'supplier_contract_listing:read']],
  Programmes: [['Programmes', 'maintenance-program', 'client_contract_program:read']],
  Staff: [
    ['FM officers', 'fm-officers', 'fm_officer:read'],
    ['Client staff', 'client-staff', 'client_staff:read'],
    ['Teams', 'teams', 'fm_officer:read'],
  ],
  Settings: [
    ['General', 'settings', 'contractinfo:read'],
    ['Reports', 'report-config', 'contractinfo:read'],
    ['Maintenance', 'maintenance-settings', 'contractinfo:read'],
  ],
};

interface ContractFrameProps {
  actions?: (contract: ContractHeading) => ReactNode;
  children: (contract: ContractHeading) => ReactNode;
}

/** The heading and tabs that every page of one contract shares. */
export function ContractFrame({ actions, children }: ContractFrameProps): ReactElement {
  const id = useRecordId();
  const can = useCan();
  const tabs = Object.entries(TABS).flatMap(([label, all]) => {
    const subtabs = all
      .filter(([, , access]) => can(access, { contract_id: id, anywhere: true }))
      .map(([name, path]) => ({ label: name, to: contractTab(id, path) }));
    return subtabs[0] ? [{ label, to: subtabs[0].to, subtabs }] : [];
  });
  return (
    <RecordPage query={useApi(contractsApi.heading, { id })}>
      {(contract) => (
        <Page
          title={contract.name}
          status={<StatusTag status={contract.status} tones={contractStatuses} />}
          actions={actions?.(contract)}
          tabs={tabs}
        >
          {children(contract)}
        </Page>
      )}
    </RecordPage>
  );
}

import { type ContractHeading, contractsApi, contractStatuses } from '@precinct/shared-api/contracts';
import { useApi, useCan } from '@precinct/shared-auth';
import { Page, RecordPage, Slot, StatusTag, useRecordId } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';
import { contractTab } from '../addresses';
import { allowedTabs, type TabTable } from './allowed-tabs';

const TABS: TabTable = {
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
  Approval: [['Approval', 'approval', 'approval:read']],
  Settings: [
    ['General', 'settings', 'contractinfo:read'],
    ['Reports', 'report-config', 'contractinfo:read'],
    ['Maintenance', 'maintenance-settings', 'contractinfo:read'],
    ['Notifications', 'config-notification', 'config_notification:read'],
    ['Cases', 'case-settings', 'case_settings:read'],
    ['Email', 'email-settings', 'email_settings:read'],
  ],
};

interface ContractFrameProps {
  /** For a page about one record: its own contract, whatever the address says. */
  contractId?: number;
  actions?: (contract: ContractHeading) => ReactNode;
  children: (contract: ContractHeading) => ReactNode;
}

/** The heading and tabs that every page of one contract shares. */
export function ContractFrame({ contractId, actions, children }: ContractFrameProps): ReactElement {
  const addressed = useRecordId();
  const id = contractId ?? addressed;
  const tabs = allowedTabs(TABS, useCan(), id, (path) => contractTab(id, path));
  return (
    <RecordPage query={useApi(contractsApi.heading, { id })}>
      {(contract) => (
        <Page
          title={contract.name}
          status={<StatusTag status={contract.status} tones={contractStatuses} />}
          actions={
            <>
              {actions?.(contract)}
              <Slot name="record.history" props={{ table: 'contracts', id: contract.id }} />
            </>
          }
          tabs={tabs}
        >
          {children(contract)}
        </Page>
      )}
    </RecordPage>
  );
}

import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { CONTRACTS } from '../addresses';
import { contractPage } from '../tab-page';

export const clientContractPages: PageDefinition[] = [
  {
    paths: [CONTRACTS],
    title: 'Client contracts',
    access: 'client_contract_listing:read',
    menu: { group: menuGroups.contracts, order: 10, icon: 'building' },
    load: () => import('./ContractListPage'),
  },
  contractPage('info', 'Contract information', 'contractinfo:read', () => import('./ContractInfoPage')),
  contractPage(
    'settings',
    'Contract settings',
    'contractinfo:read',
    () => import('./settings/GeneralSettingsPage'),
  ),
  contractPage(
    'report-config',
    'Report configuration',
    'contractinfo:read',
    () => import('./settings/ReportConfigPage'),
  ),
  contractPage(
    'maintenance-settings',
    'Maintenance settings',
    'contractinfo:read',
    () => import('./settings/MaintenanceSettingsPage'),
  ),
];

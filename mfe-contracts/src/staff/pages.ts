import type { PageDefinition } from '@precinct/shared-api/federation';
import { contractPage, supplierContractPage } from '../tab-page';

export const staffPages: PageDefinition[] = [
  contractPage('fm-officers', 'FM officers', 'fm_officer:read', () => import('./FmOfficersPage')),
  contractPage('client-staff', 'Client staff', 'client_staff:read', () => import('./ClientStaffPage')),
  contractPage('teams', 'Teams', 'fm_officer:read', () => import('./TeamsPage')),
  supplierContractPage(
    'supplier-staff',
    'Supplier staff',
    'supplier_contract_staff:read',
    () => import('./SupplierStaffPage'),
  ),
  supplierContractPage(
    'teams',
    'Supplier teams',
    'supplier_contract_staff:read',
    () => import('./SupplierTeamsPage'),
  ),
];

import type { PageDefinition } from '@precinct/shared-api/federation';
import { contractPage, supplierContractPage } from '../tab-page';

export const approvalPages: PageDefinition[] = [
  contractPage('approval', 'Approval routes', 'approval:read', () => import('./ContractApprovalPage')),
  supplierContractPage(
    'approval',
    "Supplier's approval routes",
    'supplier_contract_approval:read',
    () => import('./SupplierApprovalPage'),
  ),
];

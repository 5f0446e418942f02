import type { PageDefinition } from '@precinct/shared-api/federation';

const group = { title: 'Lift repairs', order: 10 };
const REQUESTS = '/supplier-portal/approval-request';
const DEFECTS = '/supplier-portal/defect-report';

export const liftRepairPages: PageDefinition[] = [
  {
    paths: [DEFECTS],
    title: 'Defect reports',
    access: 'lmu_defect_report:read',
    menu: { group, order: 10, icon: 'warning' },
    load: () => import('./SupplierDefectsPage'),
  },
  {
    paths: [`${DEFECTS}/:id`],
    title: 'Defect report',
    access: 'lmu_defect_report:read',
    parent: DEFECTS,
    load: () => import('./SupplierDefectPage'),
  },
  {
    paths: [REQUESTS],
    title: 'Approval requests',
    access: 'lmu_approval_request:read',
    menu: { group, order: 20, icon: 'lift' },
    load: () => import('./SupplierRequestsPage'),
  },
  {
    paths: [`${REQUESTS}/:id`],
    title: 'Approval request',
    access: 'lmu_approval_request:read',
    parent: REQUESTS,
    load: () => import('./SupplierRequestPage'),
  },
  {
    paths: ['/supplier-portal/parts-replacement'],
    title: 'Parts replacement',
    access: 'parts_replacement:read',
    menu: { group, order: 30, icon: 'part' },
    load: () => import('./PartsReplacementPage'),
  },
];

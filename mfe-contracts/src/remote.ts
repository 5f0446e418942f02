import type { RemoteDefinition } from '@precinct/shared-api/federation';
import { CONTRACTS, SUPPLIER_CONTRACTS } from './addresses';
import { approvalPages } from './approvals/pages';
import { checklistPages } from './checklists/pages';
import { clientContractPages } from './client-contracts/pages';
import { equipmentPages } from './equipment/pages';
import { fmCodePages } from './fm-codes/pages';
import { helpdeskPages } from './helpdesk/pages';
import { meterPages } from './meters/pages';
import { notificationPages } from './notifications/pages';
import { programmePages } from './programmes/pages';
import { propertyPages } from './properties/pages';
import { ratePages } from './rates/pages';
import { serviceCategoryPages } from './service-categories/pages';
import { slaPages } from './slas/pages';
import { staffPages } from './staff/pages';
import { supplierPages } from './suppliers/pages';

export default {
  title: 'Contracts',
  pages: [
    ...clientContractPages,
    ...propertyPages,
    ...serviceCategoryPages,
    ...equipmentPages,
    ...ratePages,
    ...fmCodePages,
    ...slaPages,
    ...checklistPages,
    ...supplierPages,
    ...programmePages,
    ...staffPages,
    ...approvalPages,
    ...notificationPages,
    ...meterPages,
    ...helpdeskPages,
  ],
  parts: [
    {
      slot: 'dashboard.card',
      id: 'contracts',
      order: 40,
      access: 'contractinfo:update',
      load: () => import('./client-contracts/ContractsCard'),
    },
  ],
  redirects: {
    [`${CONTRACTS}/:id`]: `${CONTRACTS}/:id/info`,
    [`${SUPPLIER_CONTRACTS}/:id`]: `${SUPPLIER_CONTRACTS}/:id/info`,
  },
} satisfies RemoteDefinition;

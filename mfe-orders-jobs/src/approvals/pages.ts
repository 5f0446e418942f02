import { menuGroups, type PageDefinition, type PartDefinition } from '@precinct/shared-api/federation';

export const approvalPages: PageDefinition[] = [
  {
    paths: ['/approvals/orders'],
    title: 'Order approvals',
    access: 'order:read',
    menu: { group: menuGroups.approvals, order: 10, icon: 'order' },
    load: () => import('./OrderApprovalsPage'),
  },
  {
    paths: ['/approvals/orders/:id'],
    title: 'Order approval',
    access: 'order:read',
    parent: '/approvals/orders',
    load: () => import('./OrderApprovalPage'),
  },
];

export const approvalParts: PartDefinition[] = [
  {
    slot: 'approval.panel',
    id: 'approval-panel',
    order: 10,
    access: 'signed-in',
    load: () => import('./ApprovalPanel'),
  },
];

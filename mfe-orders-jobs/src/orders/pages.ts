import { menuGroups, type PageDefinition, type PartDefinition } from '@precinct/shared-api/federation';

export const orderPages: PageDefinition[] = [
  {
    paths: ['/v2/orders/all'],
    title: 'Work orders',
    access: 'order:read',
    menu: { group: menuGroups.orders, order: 10, icon: 'order' },
    load: () => import('./OrderListPage'),
  },
  {
    paths: ['/v2/orders/:id/info'],
    title: 'Work order',
    access: 'order:read',
    parent: '/v2/orders/all',
    load: () => import('./OrderPage'),
  },
];

export const orderParts: PartDefinition[] = [
  {
    slot: 'dashboard.card',
    id: 'orders',
    order: 20,
    access: 'order:read',
    load: () => import('./OrdersCard'),
  },
  {
    slot: 'case.related',
    id: 'case-orders',
    order: 10,
    access: 'order:read',
    load: () => import('./CaseOrders'),
  },
  {
    slot: 'equipment.related',
    id: 'equipment-orders',
    order: 10,
    access: 'order:read',
    load: () => import('./EquipmentOrders'),
  },
];

export const orderRedirects: Record<string, string> = {
  '/v2/orders': '/v2/orders/all',
  '/v2/orders/:id': '/v2/orders/:id/info',
};

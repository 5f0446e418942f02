import { menuGroups, type RemoteDefinition } from '@precinct/shared-api/federation';

export default {
  title: 'Work orders',
  pages: [
    {
      paths: ['/v2/orders/all'],
      title: 'Work orders',
      access: 'order:read',
      menu: { group: menuGroups.orders, order: 10, icon: 'order' },
      load: () => import('./orders/OrderListPage'),
    },
    {
      paths: ['/v2/orders/:id/info'],
      title: 'Work order',
      access: 'order:read',
      parent: '/v2/orders/all',
      load: () => import('./orders/OrderPage'),
    },
  ],
  parts: [
    {
      slot: 'dashboard.card',
      id: 'orders',
      order: 20,
      access: 'order:read',
      load: () => import('./orders/OrdersCard'),
    },
    {
      slot: 'case.related',
      id: 'case-orders',
      order: 10,
      access: 'order:read',
      load: () => import('./orders/CaseOrders'),
    },
    {
      slot: 'equipment.related',
      id: 'equipment-orders',
      order: 10,
      access: 'order:read',
      load: () => import('./orders/EquipmentOrders'),
    },
  ],
  redirects: { '/v2/orders': '/v2/orders/all', '/v2/orders/:id': '/v2/orders/:id/info' },
} satisfies RemoteDefinition;

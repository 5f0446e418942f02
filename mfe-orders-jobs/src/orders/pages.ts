import { menuGroups, type PageDefinition, type PartDefinition } from '@precinct/shared-api/federation';

const ALL = '/v2/orders/all';

const listPage = (
  path: string,
  title: string,
  order: number,
  load: PageDefinition['load'],
): PageDefinition => ({
  paths: [path],
  title,
  access: 'order:read',
  menu: { group: menuGroups.orders, order, icon: 'order' },
  load,
});

const tabPage = (path: string, title: string, load: PageDefinition['load']): PageDefinition => ({
  paths: [`/v2/orders/:id/${path}`],
  title,
  access: 'order:read',
  parent: ALL,
  load,
});

export const orderPages: PageDefinition[] = [
  listPage(ALL, 'Work orders', 10, () => import('./lists/AllOrdersPage')),
  listPage('/v2/orders/preventive', 'Preventive orders', 11, () => import('./lists/PreventiveOrdersPage')),
  listPage('/v2/orders/corrective', 'Corrective orders', 12, () => import('./lists/CorrectiveOrdersPage')),
  listPage('/v2/orders/reactive', 'Reactive orders', 13, () => import('./lists/ReactiveOrdersPage')),
  tabPage('info', 'Work order', () => import('./OrderPage')),
  tabPage('kpi-target', 'KPI target', () => import('./kpi/KpiPage')),
  tabPage('kpi-target/:target', 'KPI target', () => import('./kpi/KpiPage')),
  tabPage('service-report', 'Service report', () => import('./service-report/ServiceReportPage')),
  tabPage('related-work-items', 'Related work items', () => import('./RelatedWorkPage')),
  tabPage('delivery-log', 'Delivery log', () => import('./deliveries/DeliveryLogPage')),
  tabPage('budget', 'Budget', () => import('./budget/OrderBudgetPage')),
  tabPage('work-findings', 'Work findings', () => import('./remarks/WorkFindingsPage')),
  tabPage('activity-log', 'Activity log', () => import('./activity-log/ActivityLogPage')),
  tabPage('tmp', 'Preview', () => import('./preview/PreviewPage')),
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
  {
    slot: 'order.raise',
    id: 'raise-order',
    order: 10,
    access: 'order:create',
    load: () => import('../raise-order/RaiseOrderPart'),
  },
  {
    slot: 'order.amend',
    id: 'amend-order',
    order: 10,
    access: 'order:update',
    load: () => import('./actions/AmendOrderPart'),
  },
  {
    slot: 'order.deliveries',
    id: 'order-deliveries',
    order: 10,
    access: 'order:read',
    load: () => import('./deliveries/DeliveriesPart'),
  },
];

export const orderRedirects: Record<string, string> = {
  '/v2/orders': ALL,
  '/v2/orders/:id': '/v2/orders/:id/info',
};

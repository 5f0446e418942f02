import { defineSearch, foldTally, type Module } from '../../platform';
import { verifyVariedOrders } from './deliveries/deliver-by-dorj';
import { deliveryRoutes } from './deliveries/delivery-routes';
import { followApprovals, orderApprovalRoutes } from './follow-approvals';
import { kpiRoutes } from './kpi';
import { lineRoutes } from './lines/line-routes';
import { orderList } from './order-list';
import { orderNotices, tellOfOrders } from './order-notices';
import { orderAttachments, orderRoutes } from './order-routes';
import { NUMBER_PREFIXES } from './raise-order';
import { serviceReportRoutes } from './service-reports';

export { deliverJobLines } from './deliveries/deliver';
export { deliverByDorj, verifyIfDelivered } from './deliveries/deliver-by-dorj';
export { clockOfOrder } from './kpi';
export { addLines } from './lines/add-lines';
export type { WantedLine } from './lines/plan-lines';
export { applyMove, moveOrder } from './move-order';
export {
  clockCorrected,
  deliveriesReduced,
  linesSettled,
  orderCommitted,
  orderMoved,
  orderProposed,
  ordersDeleted,
} from './order-events';
export { orderList, orderScope } from './order-list';
export { draftOrder, raiseAgreedOrder, raiseOrder } from './raise-order';

export const ordersModule: Module = {
  routes: [
    orderRoutes,
    lineRoutes,
    deliveryRoutes,
    kpiRoutes,
    serviceReportRoutes,
    orderApprovalRoutes,
  ].flat(),
  subscriptions: [followApprovals, verifyVariedOrders, tellOfOrders, orderNotices.subscription],
  jobs: [foldTally('order_tallies')],
  attachmentOwners: [orderAttachments],
  constraints: {
    orders_fee_month_key: {
      field: 'fee_month',
      message: 'This supplier has an order for that month already, at this location and in this category',
    },
    orders_issue_key: { field: 'issue_id', message: 'This issue has an order already' },
  },
  searches: [
    defineSearch(orderList, {
      title: 'order_number',
      detail: ['description', 'property_name'],
      series: Object.values(NUMBER_PREFIXES),
      page: '/v2/orders/{id}/info',
      supplierPage: '/supplier-portal/orders/{id}',
    }),
  ],
};

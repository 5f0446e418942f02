import type { Module } from '../../platform';
import { orderAttachments, orderRoutes } from './order-routes';

export { moveOrder } from './move-order';
export { orderMoved, orderProposed } from './order-events';
export { raiseOrder } from './raise-order';

export const ordersModule: Module = { routes: orderRoutes, attachmentOwners: [orderAttachments] };

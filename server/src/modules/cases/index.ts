import type { Module } from '../../platform';
import { caseAttachments, caseRoutes } from './case-routes';
import { followOrders } from './follow-orders';

export { hotButtonsModule } from './hot-buttons';
export { logCase } from './log-case';
export { moveCase } from './move-case';

export const casesModule: Module = {
  routes: caseRoutes,
  subscriptions: followOrders,
  attachmentOwners: [caseAttachments],
};

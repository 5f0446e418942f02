import type { Module } from '../../platform';
import { approvalNotices } from './approval-notices';
import { approvalRouteRoutes } from './approval-routes';
import { decisionRoutes } from './decision-routes';
import { standInRoutes } from './stand-ins';

export { approvalLine } from './approval-line';
export { approvalDecided, decideOn } from './decide';
export { awaitsActor } from './deciders';
export { approvalRequestsOf, pendingStepOf, stepRows } from './read-requests';
export { submitForApproval, withdrawApproval } from './submit';

export const approvalsModule: Module = {
  subscriptions: [approvalNotices.subscription],
  routes: [...approvalRouteRoutes, ...decisionRoutes, ...standInRoutes],
  constraints: {
    approval_routes_active_key: {
      field: 'active',
      message:
        'There is an active route for this kind of document already. Change that one, or make it inactive first',
    },
  },
};

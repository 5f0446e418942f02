import type { Module } from '../../../platform';
import { hotButtonAttachments, hotButtonRoutes } from './hot-button-routes';
import { followHotButtonOrders } from './links';
import { flagOverdueHotButtons } from './owners';

export const hotButtonsModule: Module = {
  routes: hotButtonRoutes,
  subscriptions: [followHotButtonOrders],
  jobs: [flagOverdueHotButtons],
  attachmentOwners: [hotButtonAttachments],
};

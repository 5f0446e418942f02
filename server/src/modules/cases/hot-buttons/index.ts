import { defineSearch, type Module } from '../../../platform';
import { hotButtonList } from './hot-button-list';
import { hotButtonAttachments, hotButtonRoutes } from './hot-button-routes';
import { followHotButtonOrders } from './links';
import { flagOverdueHotButtons } from './owners';

export const hotButtonsModule: Module = {
  routes: hotButtonRoutes,
  subscriptions: [followHotButtonOrders],
  jobs: [flagOverdueHotButtons],
  attachmentOwners: [hotButtonAttachments],
  searches: [
    defineSearch(hotButtonList, {
      title: 'case_number',
      detail: ['feedback_detail'],
      series: ['HB'],
      page: '/v2/case/hot-button/{id}',
    }),
  ],
};

import { defineSearch, type Module } from '../../platform';
import { accountChangeRoutes, proposeAccount } from './account-changes';
import { notificationRoutes } from './notifications/notification-routes';
import { fileList } from './payment-files/payment-file-list';
import { paymentFileRoutes } from './payment-files/payment-file-routes';
import { followReturns } from './payment-files/transfer-fates';
import { payNowRoutes, qrList } from './paynow/paynow-codes';
import { addUnmatchedLines, statementRoutes } from './statements/statement-routes';

export { recordNotice } from './notifications/receive-notification';

export const bankModule: Module = {
  routes: [accountChangeRoutes, paymentFileRoutes, payNowRoutes, notificationRoutes, statementRoutes].flat(),
  subscriptions: [proposeAccount, followReturns, addUnmatchedLines],
  constraints: {
    transfers_live_key: { field: 'ids', message: 'A voucher is in another payment file already' },
  },
  searches: [
    defineSearch(fileList, {
      title: 'bulk_reference',
      detail: ['file_name'],
      series: ['PF'],
      page: '/v2/uob-payment/{id}',
    }),
    defineSearch(qrList, {
      title: 'reference',
      detail: ['description'],
      text: ['reference'],
      page: '/v2/uob-generate-qr/{id}',
    }),
  ],
};

import type { Module } from '../../platform';
import { accountChangeRoutes, proposeAccount } from './account-changes';
import { notificationRoutes } from './notifications/notification-routes';
import { paymentFileRoutes } from './payment-files/payment-file-routes';
import { followReturns } from './payment-files/transfer-fates';
import { payNowRoutes } from './paynow/paynow-codes';
import { addUnmatchedLines, statementRoutes } from './statements/statement-routes';

export { recordNotice } from './notifications/receive-notification';

export const bankModule: Module = {
  routes: [accountChangeRoutes, paymentFileRoutes, payNowRoutes, notificationRoutes, statementRoutes].flat(),
  subscriptions: [proposeAccount, followReturns, addUnmatchedLines],
  constraints: {
    transfers_live_key: { field: 'ids', message: 'A voucher is in another payment file already' },
  },
};

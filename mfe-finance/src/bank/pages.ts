import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { alsoInSettings, PAYMENT_FILES, PAYNOW_CODES } from '../addresses';

const TRANSACTIONS = '/v2/uob-transactions';
const group = menuGroups.bank;

export const bankPages: PageDefinition[] = [
  {
    paths: alsoInSettings(PAYMENT_FILES),
    title: 'Payment files',
    access: 'uob_payment:read',
    menu: { group, order: 10, icon: 'file' },
    load: () => import('./payment-files/PaymentFilesPage'),
  },
  {
    paths: alsoInSettings(`${PAYMENT_FILES}/:id`),
    title: 'Payment file',
    access: 'uob_payment:read',
    parent: PAYMENT_FILES,
    load: () => import('./payment-files/PaymentFilePage'),
  },
  {
    paths: alsoInSettings(TRANSACTIONS),
    title: 'Bank transactions',
    access: 'uob_transactions:read',
    menu: { group, order: 20, icon: 'match' },
    load: () => import('./transactions/TransactionsPage'),
  },
  {
    paths: alsoInSettings(`${TRANSACTIONS}/statements`),
    title: 'Bank statements',
    access: 'uob_transactions:read',
    parent: TRANSACTIONS,
    load: () => import('./transactions/StatementsPage'),
  },
  {
    paths: alsoInSettings(PAYNOW_CODES),
    title: 'PayNow codes',
    access: 'uob_generate_qr:read',
    menu: { group, order: 30, icon: 'qr-code' },
    load: () => import('./paynow/QrListPage'),
  },
  {
    paths: alsoInSettings(`${PAYNOW_CODES}/:id`),
    title: 'PayNow code',
    access: 'uob_generate_qr:read',
    parent: PAYNOW_CODES,
    load: () => import('./paynow/QrPage'),
  },
  {
    paths: alsoInSettings('/v2/uob-notification'),
    title: 'Bank notifications',
    access: 'uob_notifications:read',
    menu: { group, order: 40, icon: 'mail' },
    load: () => import('./notifications/NotificationsPage'),
  },
  {
    paths: ['/v2/bank-account-changes'],
    title: 'Bank account changes',
    access: 'bank_account_change:read',
    menu: { group, order: 50, icon: 'shield' },
    load: () => import('./account-changes/AccountChangesPage'),
  },
];

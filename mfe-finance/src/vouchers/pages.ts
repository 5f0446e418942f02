import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { NEW_VOUCHER, PAYMENT_RUN, VOUCHERS } from '../addresses';

const group = menuGroups.finance;

export const voucherPages: PageDefinition[] = [
  {
    paths: [VOUCHERS],
    title: 'Payment vouchers',
    access: 'payment_voucher:read',
    menu: { group, order: 20, icon: 'signature' },
    load: () => import('./VoucherListPage'),
  },
  {
    paths: [NEW_VOUCHER],
    title: 'New payment voucher',
    access: 'payment_voucher:create',
    parent: VOUCHERS,
    load: () => import('./NewVoucherPage'),
  },
  {
    paths: [`${VOUCHERS}/:id`],
    title: 'Payment voucher',
    access: 'payment_voucher:read',
    parent: VOUCHERS,
    load: () => import('./VoucherPage'),
  },
  {
    paths: [PAYMENT_RUN],
    title: 'Payment run',
    access: 'payment_voucher:create',
    menu: { group, order: 25, icon: 'calendar' },
    load: () => import('./PaymentRunPage'),
  },
  {
    paths: ['/v2/other-payees'],
    title: 'Other payees',
    access: 'payment_voucher:read',
    menu: { group, order: 80, icon: 'contact' },
    load: () => import('./PayeesPage'),
  },
];

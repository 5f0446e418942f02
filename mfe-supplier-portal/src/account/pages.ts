import type { PageDefinition } from '@precinct/shared-api/federation';

const group = { title: 'Account', order: 30 };

export const accountPages: PageDefinition[] = [
  {
    paths: ['/supplier-portal/invoices', '/supplier-portal/invoices/payments'],
    title: 'Invoices',
    access: 'supplier_account:read',
    menu: { group, order: 10, icon: 'invoice' },
    load: () => import('./InvoicesPage'),
  },
  {
    paths: ['/supplier-portal/config-notification'],
    title: 'Notification settings',
    access: 'signed-in',
    menu: { group, order: 20, icon: 'bell' },
    load: () => import('./NotificationSettingsPage'),
  },
];

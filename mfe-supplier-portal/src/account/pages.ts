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
    paths: ['/supplier-portal/files'],
    title: 'Files',
    access: 'order:read',
    menu: { group, order: 15, icon: 'attach' },
    load: () => import('./FilesPage'),
  },
  {
    paths: ['/supplier-portal/config-notification'],
    title: 'Notification settings',
    access: 'signed-in',
    menu: { group, order: 20, icon: 'bell' },
    load: () => import('./NotificationSettingsPage'),
  },
];

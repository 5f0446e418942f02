import type { PageDefinition } from '@precinct/shared-api/federation';

const CLAIMS = '/supplier-portal/maintenance-claims';
const DAMAGES = '/supplier-portal/damages';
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
    paths: [CLAIMS],
    title: 'Maintenance claims',
    access: 'maintenance_claim:read',
    menu: { group, order: 11, icon: 'checklist' },
    load: () => import('./ClaimsPage'),
  },
  {
    paths: [`${CLAIMS}/:id`],
    title: 'Maintenance claim',
    access: 'maintenance_claim:read',
    parent: CLAIMS,
    load: () => import('./ClaimPage'),
  },
  {
    paths: [DAMAGES],
    title: 'Damages',
    access: 'supplier_account:read',
    menu: { group, order: 12, icon: 'warning' },
    load: () => import('./DamagesListPage'),
  },
  {
    paths: [`${DAMAGES}/:id`],
    title: 'Notice of damages',
    access: 'supplier_account:read',
    parent: DAMAGES,
    load: () => import('./DamagesPage'),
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

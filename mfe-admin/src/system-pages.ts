import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { inStaffSections } from './staff-sections';

const { system, developer, masters } = menuGroups;

export const systemPages: PageDefinition[] = [
  {
    paths: ['/settings/installation'],
    title: 'Installation',
    access: 'super-user',
    menu: { group: system, order: 40, icon: 'settings' },
    load: () => import('./installation/InstallationPage'),
  },
  {
    paths: inStaffSections('password-management'),
    title: 'Password management',
    access: 'password_management:read',
    menu: { group: system, order: 42, icon: 'shield' },
    load: () => import('./passwords/PasswordManagementPage'),
  },
  {
    paths: [
      '/settings/integrations',
      '/settings/integrations/single-sign-on',
      '/settings/integrations/garuda',
    ],
    title: 'Integrations',
    access: 'super-user',
    menu: { group: system, order: 44, icon: 'link' },
    load: () => import('./integrations/IntegrationsPage'),
  },
  {
    paths: inStaffSections('default-column-settings'),
    title: 'Default columns',
    access: 'web_column_setting:read',
    menu: { group: system, order: 46, icon: 'grid' },
    load: () => import('./default-columns/DefaultColumnsPage'),
  },
  {
    paths: inStaffSections('table-purging'),
    title: 'Table purging',
    access: 'table_purging:read',
    menu: { group: system, order: 48, icon: 'delete' },
    load: () => import('./purging/TablePurgingPage'),
  },
  {
    paths: [...inStaffSections('reference-table'), ...inStaffSections('reference-table/:list')],
    title: 'Reference tables',
    access: 'reference_table:read',
    menu: { group: masters, order: 90, icon: 'tag' },
    load: () => import('./references/ReferenceTablesPage'),
  },
  {
    paths: inStaffSections('app-token'),
    title: 'App tokens',
    access: 'app_token:read',
    menu: { group: developer, order: 20, icon: 'lock' },
    load: () => import('./app-tokens/AppTokensPage'),
  },
  {
    paths: ['/settings/api-reference'],
    title: 'API reference',
    access: 'app_token:read',
    menu: { group: developer, order: 22, icon: 'file' },
    load: () => import('./api-reference/ApiReferencePage'),
  },
  {
    paths: ['/settings/webhooks'],
    title: 'Webhooks',
    access: 'super-user',
    menu: { group: developer, order: 24, icon: 'bell' },
    load: () => import('./webhooks/WebhookListPage'),
  },
  {
    paths: ['/settings/webhooks/:id'],
    title: 'Webhook',
    access: 'super-user',
    parent: '/settings/webhooks',
    load: () => import('./webhooks/WebhookPage'),
  },
  {
    paths: inStaffSections('app-version'),
    title: 'App versions',
    access: 'mobile_app_versioning:read',
    menu: { group: developer, order: 26, icon: 'download' },
    load: () => import('./app-versions/AppVersionsPage'),
  },
];

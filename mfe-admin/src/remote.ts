import { menuGroups, type RemoteDefinition } from '@precinct/shared-api/federation';

const group = menuGroups.system;

const inStaffSections = (path: string): [string, ...string[]] => [
  `/settings/${path}`,
  `/v2/${path}`,
  `/case/${path}`,
];

export default {
  title: 'Administration',
  pages: [
    {
      paths: inStaffSections('users'),
      title: 'Users',
      access: 'users:read',
      menu: { group, order: 10, icon: 'users' },
      load: () => import('./users/UserListPage'),
    },
    {
      paths: inStaffSections('import-logs'),
      title: 'Import logs',
      access: 'import_logs:read',
      menu: { group, order: 20, icon: 'import' },
      load: () => import('./import-logs/ImportLogListPage'),
    },
    {
      paths: inStaffSections('import-logs/:id'),
      title: 'Import log',
      access: 'import_logs:read',
      parent: '/settings/import-logs',
      load: () => import('./import-logs/ImportLogPage'),
    },
    {
      paths: ['/settings/mail-outbox'],
      title: 'Mail outbox',
      access: 'super-user',
      menu: { group, order: 30, icon: 'mail' },
      load: () => import('./mail/MailOutboxPage'),
    },
    {
      paths: ['/settings/installation'],
      title: 'Installation',
      access: 'super-user',
      menu: { group, order: 40, icon: 'shield' },
      load: () => import('./installation/InstallationPage'),
    },
    {
      paths: ['/settings/releases'],
      title: 'Releases',
      access: 'super-user',
      menu: { group: menuGroups.developer, order: 10, icon: 'release' },
      load: () => import('./releases/ReleasesPage'),
    },
    {
      paths: ['/settings/releases/:remote'],
      title: 'Remote',
      access: 'super-user',
      parent: '/settings/releases',
      load: () => import('./releases/RemotePage'),
    },
  ],
} satisfies RemoteDefinition;

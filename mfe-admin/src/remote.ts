import { menuGroups, type RemoteDefinition } from '@precinct/shared-api/federation';
import { accountPages, accountParts } from './account-pages';
import { NOTIFICATIONS, TEMPLATES } from './notifications/addresses';
import { notificationPages } from './notifications/pages';
import { inStaffSections } from './staff-sections';
import { systemPages } from './system-pages';

const group = menuGroups.system;

export default {
  title: 'Administration',
  pages: [
    {
      paths: ['/v2/approval-template', '/case/approval-template', '/settings/approval-template'],
      title: 'Approval templates',
      access: 'approval_template:read',
      menu: { group: menuGroups.masters, order: 70, icon: 'check' },
      load: () => import('./approval-routes/ApprovalTemplatesPage'),
    },
    ...accountPages,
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
    ...notificationPages,
    {
      paths: ['/settings/mail-outbox'],
      title: 'Mail outbox',
      access: 'super-user',
      menu: { group, order: 30, icon: 'mail' },
      load: () => import('./mail/MailOutboxPage'),
    },
    ...systemPages,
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
  parts: [
    ...accountParts,
    {
      slot: 'approval.routes',
      id: 'approval-routes',
      order: 10,
      // Either of two permissions opens it, so the part checks for itself.
      access: 'signed-in',
      load: () => import('./approval-routes/ContractRoutes'),
    },
    {
      slot: 'notification.templates',
      id: 'notification-templates',
      order: 10,
      access: 'config_notification:read',
      load: () => import('./notifications/ContractTemplates'),
    },
  ],
  redirects: { [NOTIFICATIONS]: TEMPLATES },
} satisfies RemoteDefinition;

import { menuGroups, type PageDefinition, type RemoteDefinition } from '@precinct/shared-api/federation';
import { trailPages } from './audit/trail-pages';
import { inStaffSections } from './staff-sections';

const group = menuGroups.accounts;

/** One page at several addresses, each in every staff section. */
const at = (first: string, ...others: string[]): [string, ...string[]] => [
  ...inStaffSections(first),
  ...others.flatMap(inStaffSections),
];

const byKind = (ending: string): string[] =>
  ['client', 'supplier', 'fm-officer', 'tenant'].map((kind) => `users/${kind}${ending}`);

export const accountPages: PageDefinition[] = [
  {
    paths: at('users', 'users/all', ...byKind('')),
    title: 'Users',
    access: 'users:read',
    menu: { group, order: 10, icon: 'users' },
    load: () => import('./users/UserListPage'),
  },
  {
    paths: at('users/add', ...byKind('/add')),
    title: 'Invite a user',
    access: 'users:create',
    parent: '/settings/users',
    load: () => import('./users/InvitePage'),
  },
  {
    paths: at('users/:id', ...byKind('/:id')),
    title: 'User',
    access: 'users:read',
    parent: '/settings/users',
    load: () => import('./users/UserPage'),
  },
  {
    paths: at('companies', 'companies/client', 'companies/supplier', 'companies/agent'),
    title: 'Companies',
    access: 'companies:read',
    menu: { group, order: 20, icon: 'building' },
    load: () => import('./companies/CompanyListPage'),
  },
  {
    paths: at('companies/:id', 'companies/client/:id', 'companies/supplier/:id'),
    title: 'Company',
    access: 'companies:read',
    parent: '/settings/companies',
    load: () => import('./companies/CompanyPage'),
  },
  {
    paths: at('roles'),
    title: 'Roles',
    access: 'roles:read',
    menu: { group, order: 30, icon: 'shield' },
    load: () => import('./roles/RoleListPage'),
  },
  {
    paths: at('roles/:id', 'roles/:id/holders'),
    title: 'Role',
    access: 'roles:read',
    parent: '/settings/roles',
    load: () => import('./roles/RolePage'),
  },
  {
    paths: at('user-duty', 'user-duty/people', 'user-duty/teams'),
    title: 'Duties and teams',
    access: 'user_duty:read',
    menu: { group, order: 40, icon: 'work' },
    load: () => import('./duties/DutiesPage'),
  },
  {
    paths: at('user-access-report'),
    title: 'User access report',
    access: 'users_access_report:read',
    menu: { group, order: 50, icon: 'checklist' },
    load: () => import('./access-report/AccessReportPage'),
  },
  {
    paths: at('super-user'),
    title: 'Super users',
    access: 'super-user',
    menu: { group, order: 60, icon: 'user' },
    load: () => import('./users/SuperUsersPage'),
  },
  ...Object.values(trailPages).map(({ path, title, access, icon }, index): PageDefinition => ({
    paths: at(path),
    title,
    access,
    menu: { group: menuGroups.audit, order: 10 * (index + 1), icon },
    load: () => import('./audit/AuditTrailPage'),
  })),
];

export const accountParts: NonNullable<RemoteDefinition['parts']> = [
  {
    slot: 'record.history',
    id: 'record-history',
    order: 10,
    access: 'audit_trail:read',
    load: () => import('./audit/HistoryButton'),
  },
];

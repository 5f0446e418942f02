import { menuGroups, type PageDefinition, type RemoteDefinition } from '@precinct/shared-api/federation';
import { inStaffSections } from './staff-sections';

export const accountPages: PageDefinition[] = [
  {
    paths: inStaffSections('users'),
    title: 'Users',
    access: 'users:read',
    menu: { group: menuGroups.accounts, order: 10, icon: 'users' },
    load: () => import('./users/UserListPage'),
  },
];

export const accountParts: NonNullable<RemoteDefinition['parts']> = [];

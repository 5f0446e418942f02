import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';

export const systemPages: PageDefinition[] = [
  {
    paths: ['/settings/installation'],
    title: 'Installation',
    access: 'super-user',
    menu: { group: menuGroups.system, order: 40, icon: 'shield' },
    load: () => import('./installation/InstallationPage'),
  },
];

import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';

export const hotButtonPages: PageDefinition[] = [
  {
    paths: ['/v2/case/hot-button', '/case/hot-button'],
    title: 'Hot-button cases',
    access: 'case_hot_button:read',
    menu: { group: menuGroups.cases, order: 18, icon: 'priority' },
    load: () => import('./HotButtonListPage'),
  },
  {
    paths: ['/v2/case/hot-button/:id', '/case/hot-button/:id'],
    title: 'Hot-button case',
    access: 'case_hot_button:read',
    parent: '/v2/case/hot-button',
    load: () => import('./HotButtonPage'),
  },
];

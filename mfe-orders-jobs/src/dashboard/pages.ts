import type { PageDefinition } from '@precinct/shared-api/federation';

export const dashboardPages: PageDefinition[] = [
  {
    paths: ['/v2/fm-dashboard'],
    title: 'FM dashboard',
    access: 'order:read',
    menu: { group: { title: '', order: 0 }, order: 1, icon: 'chart' },
    load: () => import('./FmDashboardPage'),
  },
];

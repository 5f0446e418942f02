import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';

export const mapPages: PageDefinition[] = [
  {
    paths: ['/v2/job-list-map'],
    title: 'Job map',
    access: 'job_list:read',
    menu: { group: menuGroups.maintenance, order: 14, icon: 'map' },
    load: () => import('./JobMapPage'),
  },
];

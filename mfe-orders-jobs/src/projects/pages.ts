import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { PROJECTS } from './project-address';

const access = 'project_listing:read';

export const projectPages: PageDefinition[] = [
  {
    paths: [PROJECTS],
    title: 'Projects',
    access,
    menu: { group: menuGroups.maintenance, order: 32, icon: 'project' },
    load: () => import('./ProjectListPage'),
  },
  {
    paths: [`${PROJECTS}/:id`],
    title: 'Project',
    access,
    parent: PROJECTS,
    load: () => import('./ProjectPage'),
  },
];

import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { contractPage } from '../tab-page';

export const serviceCategoryPages: PageDefinition[] = [
  contractPage(
    'service-category',
    'Service categories',
    'service_category:read',
    () => import('./CategoriesPage'),
  ),
  {
    paths: ['/v2/service-category', '/settings/master-service-category'],
    title: 'Service categories',
    access: 'master_service_category:read',
    menu: { group: menuGroups.masters, order: 10, icon: 'tree' },
    load: () => import('./MasterCategoriesPage'),
  },
];

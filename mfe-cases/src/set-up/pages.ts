import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';

export const setUpPages: PageDefinition[] = [
  {
    paths: ['/v2/tenant-site', '/settings/tenant-site'],
    title: 'Tenant sites',
    access: 'tenant_site:read',
    menu: { group: menuGroups.cases, order: 60, icon: 'map' },
    load: () => import('./TenantSitesPage'),
  },
  {
    paths: ['/v2/requestor-types', '/settings/requestor-types'],
    title: 'Requestor types',
    access: 'master_case_requestor_type:read',
    menu: { group: menuGroups.masters, order: 75, icon: 'contact' },
    load: () => import('./MasterRequestorTypesPage'),
  },
];

import { menuGroups, type RemoteDefinition } from '@precinct/shared-api/federation';
import { hotButtonPages } from './hot-buttons/pages';

export default {
  title: 'Cases',
  pages: [
    ...hotButtonPages,
    {
      paths: ['/v2/case', '/case/list'],
      title: 'Cases',
      access: 'case_management:read',
      menu: { group: menuGroups.cases, order: 10, icon: 'helpdesk' },
      load: () => import('./cases/CaseListPage'),
    },
    {
      paths: ['/v2/case/:id', '/case/:id'],
      title: 'Case',
      access: 'case_management:read',
      parent: '/v2/case',
      load: () => import('./cases/CasePage'),
    },
  ],
  parts: [
    {
      slot: 'dashboard.card',
      id: 'cases',
      order: 10,
      access: 'case_management:read',
      load: () => import('./cases/CasesCard'),
    },
  ],
} satisfies RemoteDefinition;

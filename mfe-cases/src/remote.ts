import { menuGroups, type RemoteDefinition } from '@precinct/shared-api/federation';
import { nltPages } from './nlt/pages';
import { reportPages } from './reports/pages';
import { setUpPages } from './set-up/pages';

export default {
  title: 'Cases',
  pages: [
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
    ...reportPages,
    ...nltPages,
    ...setUpPages,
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

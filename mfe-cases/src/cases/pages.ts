import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';

const access = 'case_management:read';

const tab = (path: string, title: string, load: PageDefinition['load']): PageDefinition => ({
  paths: [`/v2/case/:id${path}`, `/case/:id${path}`],
  title,
  access,
  parent: '/v2/case',
  load,
});

export const casePages: PageDefinition[] = [
  {
    paths: ['/v2/case', '/case/list'],
    title: 'Cases',
    access,
    menu: { group: menuGroups.cases, order: 10, icon: 'helpdesk' },
    load: () => import('./list/CaseListPage'),
  },
  {
    paths: ['/v2/case/opening', '/case/list-opening'],
    title: 'Opening cases',
    access,
    parent: '/v2/case',
    load: () => import('./list/CaseListPage'),
  },
  {
    paths: ['/v2/case/closed', '/case/list-closed'],
    title: 'Closed cases',
    access,
    parent: '/v2/case',
    load: () => import('./list/CaseListPage'),
  },
  tab('', 'Case', () => import('./page/CasePage')),
  { ...tab('/:emailId', 'Case', () => import('./page/CasePage')), access: 'email_management:read' },
  tab('/kpi-target', 'KPI targets', () => import('./page/CaseClockPage')),
  tab('/activity-log', 'Activity log', () => import('./page/CaseLogPage')),
];

import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';

const DASHBOARD = '/case/dashboard';
const access = 'case_management:read';

export const reportPages: PageDefinition[] = [
  {
    paths: [DASHBOARD],
    title: 'Case reports',
    access,
    menu: { group: menuGroups.cases, order: 40, icon: 'chart' },
    load: () => import('./CaseDashboardPage'),
  },
  {
    paths: ['/v2/feedback'],
    title: 'Feedback',
    access,
    parent: DASHBOARD,
    load: () => import('./FeedbackPage'),
  },
  {
    paths: ['/case/nlt-report-list'],
    title: 'Activity report',
    access,
    parent: DASHBOARD,
    load: () => import('./ActivityReportPage'),
  },
  {
    paths: ['/v2/case/old'],
    title: 'Old cases',
    access,
    parent: DASHBOARD,
    load: () => import('./OldCasesPage'),
  },
  {
    paths: ['/v2/case/old/:id'],
    title: 'Old case',
    access,
    parent: '/v2/case/old',
    load: () => import('./OldCasePage'),
  },
];

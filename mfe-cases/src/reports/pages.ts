import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { REPORT_PATHS } from './report-addresses';

const [DASHBOARD] = REPORT_PATHS.dashboard;
const access = 'case_management:read';

export const reportPages: PageDefinition[] = [
  {
    paths: REPORT_PATHS.dashboard,
    title: 'Case reports',
    access,
    menu: { group: menuGroups.cases, order: 40, icon: 'chart' },
    load: () => import('./CaseDashboardPage'),
  },
  {
    paths: REPORT_PATHS.feedback,
    title: 'Feedback',
    access,
    parent: DASHBOARD,
    load: () => import('./FeedbackPage'),
  },
  {
    paths: REPORT_PATHS.activities,
    title: 'Activity report',
    access,
    parent: DASHBOARD,
    load: () => import('./ActivityReportPage'),
  },
  {
    paths: REPORT_PATHS.old,
    title: 'Old cases',
    access: 'old_case_management:read',
    parent: DASHBOARD,
    load: () => import('./OldCasesPage'),
  },
  {
    paths: ['/case/old/:id', '/v2/case/old/:id'],
    title: 'Old case',
    access: 'old_case_management:read',
    parent: REPORT_PATHS.old[0],
    load: () => import('./OldCasePage'),
  },
];

import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { ASSESSMENT } from './addresses';

const page = (
  path: string,
  title: string,
  icon: string,
  load: PageDefinition['load'],
): Omit<PageDefinition, 'menu'> & { icon: string } => ({
  paths: [`${ASSESSMENT}/${path}`],
  title,
  access: 'performance_assessment:read',
  icon,
  load,
});

export const assessmentPages: PageDefinition[] = [
  page('data-entry-po', 'Orders on time', 'order', () => import('./entries/AssessedOrdersPage')),
  page(
    'data-entry-maintenance-regime',
    'Maintenance regime',
    'job',
    () => import('./entries/AssessedJobsPage'),
  ),
  page('data-entry-other-sources', 'Other sources', 'users', () => import('./entries/OtherSourcesPage')),
  page(
    'data-entry-rates-of-deduction',
    'Rates of deduction',
    'adjust',
    () => import('./deductions/DeductionsPage'),
  ),
  page('report', 'Assessment report', 'chart', () => import('./report/ReportPage')),
  page('settings', 'Assessment settings', 'settings', () => import('./settings/SettingsPage')),
].map(({ icon, ...entry }, order) => ({ ...entry, menu: { group: menuGroups.assessment, order, icon } }));

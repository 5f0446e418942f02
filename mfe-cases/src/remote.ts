import { menuGroups, type RemoteDefinition } from '@precinct/shared-api/federation';
import { casePages } from './cases/pages';
import { emailPages } from './emails/pages';
import { hotButtonPages } from './hot-buttons/pages';
import { batchPages, batchParts } from './lmu/batches/pages';
import { defectPages, defectParts } from './lmu/defects/pages';
import { lmuNotificationPages } from './lmu/notifications/pages';
import { requestPages, requestParts } from './lmu/requests/pages';
import { nltPages } from './nlt/pages';
import { reportPages } from './reports/pages';
import { setUpPages } from './set-up/pages';

export default {
  title: 'Cases',
  pages: [
    ...casePages,
    ...emailPages,
    ...hotButtonPages,
    {
      paths: ['/connect-pabx', '/v2/case/calls', '/case/calls'],
      title: 'Calls',
      access: 'case_management:update',
      menu: { group: menuGroups.cases, order: 25, icon: 'contact' },
      load: () => import('./connect/ConnectPage'),
    },
    {
      paths: ['/tenants'],
      title: 'Report a fault',
      access: 'public',
      layout: 'bare',
      load: () => import('./tenants/TenantPage'),
    },
    ...reportPages,
    ...nltPages,
    ...requestPages,
    ...defectPages,
    ...batchPages,
    ...lmuNotificationPages,
    ...setUpPages,
  ],
  parts: [
    ...requestParts,
    ...defectParts,
    ...batchParts,
    {
      slot: 'dashboard.card',
      id: 'cases',
      order: 10,
      access: 'case_management:read',
      load: () => import('./cases/CasesCard'),
    },
    {
      slot: 'dashboard.card',
      id: 'emails',
      order: 12,
      access: 'email_management:update',
      load: () => import('./emails/EmailsCard'),
    },
  ],
} satisfies RemoteDefinition;

import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';

const FIRST = '/case/nlt-escalation';

export const nltPages: PageDefinition[] = [
  {
    paths: [FIRST],
    title: 'NLT set-up',
    access: 'nlt_escalation:read',
    menu: { group: menuGroups.cases, order: 70, icon: 'tree' },
    load: () => import('./EscalationPage'),
  },
  {
    paths: ['/case/nlt-mailing-list-management'],
    title: 'Mailing lists',
    access: 'nlt_escalation:read',
    parent: FIRST,
    load: () => import('./MailingListsPage'),
  },
  {
    paths: ['/case/nlt-address-book'],
    title: 'Address book',
    access: 'nlt_escalation:read',
    parent: FIRST,
    load: () => import('./AddressBookPage'),
  },
  {
    paths: ['/case/nlt-covered-site'],
    title: 'Covered sites',
    access: 'nlt_property:read',
    parent: FIRST,
    load: () => import('./CoveredSitesPage'),
  },
  {
    paths: ['/case/nlt-property'],
    title: 'NLT properties',
    access: 'nlt_property:read',
    parent: FIRST,
    load: () => import('./NltPropertiesPage'),
  },
];

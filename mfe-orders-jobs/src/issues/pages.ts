import { menuGroups, type PageDefinition, type PartDefinition } from '@precinct/shared-api/federation';
import { ALL_ISSUES, OPEN_ISSUES } from './issue-address';

export const issuePages: PageDefinition[] = [
  {
    paths: [OPEN_ISSUES, ALL_ISSUES],
    title: 'Issue register',
    access: 'issue_register:read',
    menu: { group: menuGroups.maintenance, order: 18, icon: 'warning' },
    load: () => import('./IssueListPage'),
  },
  {
    paths: [`${OPEN_ISSUES}/:id`],
    title: 'Issue',
    access: 'issue_register:read',
    parent: OPEN_ISSUES,
    load: () => import('./IssuePage'),
  },
];

export const issueParts: PartDefinition[] = [
  {
    slot: 'dashboard.card',
    id: 'issues',
    order: 26,
    access: 'issue_register:read',
    load: () => import('./IssuesCard'),
  },
];

import type { PageDefinition, PartDefinition } from '@precinct/shared-api/federation';
import { lmuMenu } from '../lmu-menu';

const REQUESTS = '/v2/approval-request';
const access = 'lmu_approval_request:read';

export const requestPages: PageDefinition[] = [
  {
    paths: [REQUESTS],
    title: 'Approval requests',
    access,
    menu: lmuMenu(10, 'lift'),
    load: () => import('./RequestListPage'),
  },
  {
    paths: [`${REQUESTS}/:id`],
    title: 'Approval request',
    access,
    parent: REQUESTS,
    load: () => import('./RequestPage'),
  },
  {
    paths: ['/lmu-approval-form'],
    title: 'Approval request form',
    access,
    layout: 'bare',
    load: () => import('./form/RequestFormPage'),
  },
];

export const requestParts: PartDefinition[] = [
  { slot: 'lmu.requests', id: 'lmu-requests', order: 10, access, load: () => import('./RequestList') },
  { slot: 'lmu.request', id: 'lmu-request', order: 10, access, load: () => import('./RequestPart') },
];

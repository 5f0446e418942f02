import { menuGroups, type PageDefinition, type PartDefinition } from '@precinct/shared-api/federation';
import { INCOMING_DOCUMENTS } from '../addresses';

const access = 'incoming_documents:read';

export const incomingPages: PageDefinition[] = [
  {
    paths: [INCOMING_DOCUMENTS],
    title: 'Incoming documents',
    access,
    menu: { group: menuGroups.finance, order: 4, icon: 'import' },
    load: () => import('./IncomingListPage'),
  },
  {
    paths: [`${INCOMING_DOCUMENTS}/:id`],
    title: 'Incoming document',
    access,
    parent: INCOMING_DOCUMENTS,
    load: () => import('./IncomingPage'),
  },
];

export const incomingParts: PartDefinition[] = [
  {
    slot: 'lmu.documents',
    id: 'incoming-documents',
    order: 10,
    access,
    load: () => import('./IncomingList'),
  },
  { slot: 'lmu.document', id: 'incoming-document', order: 10, access, load: () => import('./IncomingPart') },
  { slot: 'order.related', id: 'order-incoming', order: 8, access, load: () => import('./OrderDocuments') },
  {
    slot: 'order.documents',
    id: 'order-documents',
    order: 10,
    access,
    load: () => import('./OrderDocuments'),
  },
];

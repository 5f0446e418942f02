import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { OFFSETS } from '../addresses';

export const offsetPages: PageDefinition[] = [
  {
    paths: [OFFSETS],
    title: 'Offsets',
    access: 'offset_document:read',
    menu: { group: menuGroups.finance, order: 35, icon: 'replace' },
    load: () => import('./OffsetListPage'),
  },
  {
    paths: [`${OFFSETS}/:id`],
    title: 'Offset',
    access: 'offset_document:read',
    parent: OFFSETS,
    load: () => import('./OffsetPage'),
  },
];
